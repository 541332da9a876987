import { msg } from '../../../text/translate';
import { stage, type EchoStage } from './stage';

/** The stages of the echo mode, in order. `readLayout` explains the signs. */
export const ECHO_STAGES: readonly EchoStage[] = [
  stage({
    name: msg('Two Hands'),
    lesson: msg(
      'Two balls, one paddle: return one now, and your echo will do it again while you take the other.',
    ),
    hint: msg(
      'Take the left ball in the first loop. In the second, leave it to your echo and go right.',
    ),
    seconds: 5,
    map: `
      .rr.rr..#..pp.pp.
      rrrrrrr.#.ppppppp
      .rrrrr..#..ppppp.
      ..rrr...#...ppp..
      ...r....#....p...
      ...2....#....2...
      ........#........
      ........#........
      ........#........
      .................`,
    solution: ['16:3', '16:13'],
  }),
  stage({
    name: msg('Crossfire'),
    lesson: msg('The ends of the paddle send a ball aslant. The dots show its way.'),
    hint: msg('Meet each ball with the paddle’s inner end, so that the two cross.'),
    seconds: 8,
    map: `
      oo...vvv.bbb...cc
      oo...vvv.bbb...cc
      .................
      ........y........
      .......yyy.......
      ...2....y....2...
      .................
      .................
      .................
      .................`,
    solution: ['16:2', '16:14'],
  }),
  stage({
    name: msg('Lights Out'),
    lesson: msg('A beam burns any ball, unless a paddle is on its plate.'),
    hint: msg('Spend the first loop on the plate. An echo stays where you ended its loop.'),
    seconds: 8,
    map: `
      ......rrr........
      ....rrrrrrr......
      ..rrrrrrrrrrr....
      ...yyyyyyyyy.....
      ...yyyyccyyy.2...
      ...y..yccyyy.....
      ...y..yyyyyy.....
      .................
      -----------------
      ..-..............`,
    solution: ['1:2', '17:14'],
  }),
  stage({
    name: msg('Two Birds'),
    hint: msg('A paddle is three columns wide. Stand between two balls.'),
    seconds: 5,
    map: `
      g..g#c.c#b.b#v..v
      gggg#ccc#bbb#vvvv
      .gg.#.c.#.b.#.vv.
      ....#...#...#....
      .................
      ...2.2.....2.2...
      .................
      .................
      .................
      .................`,
    solution: ['16:4', '16:12'],
  }),
  stage({
    name: msg('Over the Net'),
    lesson: msg('Selves take turns on each side of a post.'),
    hint: msg(
      'The net is too near for a lob. Bank the ball off the left wall, and let the next self send it up.',
    ),
    seconds: 8,
    map: `
      .ooo.......#ggg#.
      ooooo......#ggg#.
      .ooo..yy...#ggg#.
      ......yy...#...#.
      .................
      .....2...........
      .................
      ........#........
      ........#........
      ........#........`,
    solution: ['16:6', '35:13'],
  }),
  stage({
    name: msg('Knock Knock'),
    lesson: msg('A bell lifts its beams for two seconds.'),
    hint: msg(
      'Each bell lifts the other side’s beam. Ring yours even though your ball will burn: the next self saves it.',
    ),
    seconds: 6,
    map: `
      cccccccc#pppppppp
      .cccccc.#.pppppp.
      ........#........
      ========#--------
      ........#........
      ..!...2.#.2...?..
      ........#........
      ........#........
      ........#........
      .................`,
    solution: ['16:7', '16:9'],
  }),
  stage({
    name: msg('Prism'),
    lesson: msg('A prism makes three balls of one, every time.'),
    hint: msg(
      'Two selves cannot take three balls. Send one back through the prism, and see what comes down.',
    ),
    seconds: 9,
    map: `
      rrrrr#..2..#bbbbb
      rrrrr#gg.gg#bbbbb
      .rrr.#gg.gg#.bbb.
      .....#.....#.....
      ........*........
      .................
      .................
      .................
      .................
      .................`,
    solution: ['21:2 40:7', '40:3'],
  }),
  stage({
    name: msg('Wet Paint'),
    lesson: msg('Dripping glass soon mends. All of it must be down at once.'),
    hint: msg(
      'The left ball comes too early. Kill time: bounce it off the steel, and only then send it up.',
    ),
    seconds: 7,
    map: `
      ###GGGGG#PPPPPPPP
      ###GGGGG#PPP.PPP.
      ###.....#........
      ........#.....4..
      ........#........
      ...2....#........
      ........#........
      ........#........
      ........#........
      .................`,
    solution: ['16:4 29:6', '30:14'],
  }),
  stage({
    name: msg('Second Job'),
    hint: msg(
      'One self can hold the plate and return a ball, if that ball comes down beside the plate.',
    ),
    seconds: 9,
    map: `
      CCCCCCCC#...yyy..
      .CCCCCC.#..yy....
      ..CCCC..#..yy....
      ........#...yyy..
      ........#...5....
      .....2..#........
      ........#........
      ........#........
      ........#--------
      .-...............`,
    solution: ['16:6 44:2', '35:12'],
  }),
  stage({
    name: msg('Changing Places'),
    hint: msg('Once you have held the plate, go and wait where your own ball would have landed.'),
    seconds: 8,
    map: `
      .cccccc.#.yyyyyy.
      cccccccc#yyyyyyyy
      .cccccc.#.yyyyyy.
      ........#........
      ......4.#.2......
      ........#........
      ========#--------
      ........#........
      ........#........
      .-......#......=.`,
    solution: ['21:1 29:6', '17:10 33:15'],
  }),
  stage({
    name: msg('Sheepdog'),
    hint: msg(
      'Three balls land at once. Use the first returns to herd two of them together, under one paddle.',
    ),
    seconds: 8,
    map: `
      WWW....WWW....WWW
      WWW....WWW....WWW
      .................
      .................
      ........5........
      ...2.........2...
      .................
      .................
      .................
      .................`,
    solution: ['16:2 35:7', '16:13 35:12'],
  }),
  stage({
    name: msg('Orchestra'),
    hint: msg(
      'Three selves return the first three balls. Then two of them run to the sides, and two hold the plates.',
    ),
    seconds: 6,
    map: `
      rr#ooo#yyy#ccc#vv
      rr#ooo#yyy#ccc#vv
      rr#.o.#yyy#.c.#vv
      ==#---=====---#==
      .3#.....2.....#3.
      ..#.....*.....#..
      ..#...........#..
      ..#...........#..
      ..#...........#..
      ......-...=......`,
    solution: ['17:4 23:1', '17:12 23:15', '17:8 23:6', '30:10'],
  }),
];
