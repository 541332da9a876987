import { msg } from '../../../text/translate';
import { level } from '../level';

/** The five walls of the classic mode: plain glass only. */
export const CLASSIC_WALLS = [
  level(
    msg('Spectrum'),
    `
    .................
    .................
    .................
    .rrrrrrrrrrrrrrr.
    .ooooooooooooooo.
    .yyyyyyyyyyyyyyy.
    .ggggggggggggggg.
    .ccccccccccccccc.
  `,
  ),
  level(
    msg('Ziggurat'),
    `
    .................
    .................
    .......ppp.......
    ......rrrrr......
    .....ooooooo.....
    ....yyyyyyyyy....
    ...ggggggggggg...
    ..ccccccccccccc..
    .bbbbbbbbbbbbbbb.
    vvvvvvvvvvvvvvvvv
  `,
  ),
  level(
    msg('Three Towers'),
    `
    .................
    .................
    .pppp.ppppp.pppp.
    .rrrr.rrrrr.rrrr.
    .oooo.ooooo.oooo.
    .yyyy.yyyyy.yyyy.
    .gggg.ggggg.gggg.
    .cccc.ccccc.cccc.
    .bbbb.bbbbb.bbbb.
  `,
  ),
  level(
    msg('Double Decker'),
    `
    .................
    .................
    ppppppppppppppppp
    rrrrrrrrrrrrrrrrr
    ooooooooooooooooo
    .................
    .................
    ggggggggggggggggg
    ccccccccccccccccc
    bbbbbbbbbbbbbbbbb
  `,
  ),
  level(
    msg('The Great Wall'),
    `
    .................
    .................
    p.p.p.p.p.p.p.p.p
    rrrrrrrrrrrrrrrrr
    ooooooooooooooooo
    yyyyyyyyyyyyyyyyy
    ggggggggggggggggg
    ccccccc...ccccccc
    bbbbbb.....bbbbbb
    vvvvvv.....vvvvvv
  `,
  ),
];
