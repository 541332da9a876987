import { Circle } from '../../shapes/circle';
import { Pie } from '../../shapes/pie';
import { Rectangle } from '../../shapes/rectangle';
import type { Pose } from '../../shapes/shape';
import { Square } from '../../shapes/square';
import { Triangle } from '../../shapes/triangle';
import { msg } from '../../text/translate';
import { levelOf, type Drawing, type FitLevel } from './level';

function at(x: number, y: number, rotation = 0): Pose {
  return { x, y, rotation };
}

// No pie is less than half a disc, because a thin slice would lie far from most of its handles.
const PICTURES: readonly Drawing[] = [
  {
    title: msg('Cottage'),
    parts: [
      ['white', new Square(at(240, 405), 210)],
      ['red', new Triangle(at(240, 225), 300, 150)],
      ['blue', new Rectangle(at(240, 450), 72, 120)],
      ['green', new Triangle(at(465, 405), 140, 210)],
      ['yellow', new Circle(at(465, 150), 62)],
    ],
  },
  {
    title: msg('Sailing boat'),
    parts: [
      ['red', new Pie(at(300, 375), 145, 180)],
      ['white', new Triangle(at(345, 225), 190, 270)],
      ['pink', new Triangle(at(190, 275), 100, 170)],
      ['blue', new Square(at(300, 440, 45), 64)],
      ['yellow', new Circle(at(490, 135), 54)],
    ],
  },
  {
    title: msg('Rocket'),
    parts: [
      ['white', new Rectangle(at(300, 290, 30), 120, 230)],
      ['red', new Triangle(at(384, 145, 30), 120, 106)],
      ['yellow', new Triangle(at(212, 442, 210), 96, 120)],
      ['blue', new Circle(at(320, 255), 40)],
      ['pink', new Pie(at(135, 155, 20), 66)],
      ['green', new Square(at(465, 400, 20), 72)],
    ],
  },
  {
    title: msg('Goldfish'),
    parts: [
      ['yellow', new Triangle(at(455, 310, 270), 200, 170)],
      ['pink', new Triangle(at(315, 150, 20), 160, 110)],
      ['red', new Pie(at(270, 310, 185), 140, 330)],
      ['white', new Circle(at(225, 250), 33)],
      ['pink', new Triangle(at(315, 365, 295), 84, 100)],
      ['blue', new Circle(at(95, 170), 40)],
    ],
  },
  {
    title: msg('Ice cream'),
    parts: [
      ['yellow', new Triangle(at(300, 420, 180), 170, 210)],
      ['white', new Rectangle(at(390, 150, 35), 60, 140)],
      ['pink', new Circle(at(300, 190), 80)],
      ['green', new Pie(at(300, 315, 180), 110, 180)],
      ['red', new Circle(at(250, 108), 33)],
    ],
  },
  {
    title: msg('Locomotive'),
    parts: [
      ['yellow', new Triangle(at(165, 275, 180), 100, 150)],
      ['green', new Rectangle(at(210, 360), 240, 120)],
      ['red', new Square(at(420, 330), 180)],
      ['white', new Square(at(420, 300), 76)],
      ['blue', new Pie(at(405, 440, 30), 72, 300)],
      ['pink', new Circle(at(180, 460), 52)],
      ['white', new Circle(at(235, 130), 46)],
    ],
  },
  {
    title: msg('Songbird'),
    parts: [
      ['blue', new Pie(at(300, 310), 150, 180)],
      ['green', new Triangle(at(135, 290, 130), 110, 150)],
      ['yellow', new Triangle(at(487, 260, 90), 60, 80)],
      ['white', new Circle(at(378, 260), 74)],
      ['pink', new Pie(at(270, 310, 25), 85, 180)],
      ['red', new Triangle(at(300, 485), 90, 64)],
    ],
  },
  {
    title: msg('Windmill'),
    parts: [
      ['white', new Triangle(at(300, 380), 190, 280)],
      ['red', new Triangle(at(364, 176, 225), 100, 180)],
      ['yellow', new Triangle(at(364, 304, 315), 100, 180)],
      ['green', new Triangle(at(236, 304, 45), 100, 180)],
      ['pink', new Triangle(at(236, 176, 135), 100, 180)],
      ['blue', new Circle(at(300, 240), 36)],
    ],
  },
  {
    title: msg('Cat'),
    parts: [
      ['yellow', new Triangle(at(300, 380), 240, 270)],
      ['pink', new Triangle(at(242, 125, 330), 76, 90)],
      ['pink', new Triangle(at(358, 125, 30), 76, 90)],
      ['white', new Circle(at(300, 215), 88)],
      ['red', new Pie(at(420, 440, 270), 75, 180)],
      ['green', new Pie(at(110, 467, 10), 48)],
    ],
  },
  {
    title: msg('Tulip'),
    parts: [
      ['green', new Rectangle(at(300, 345), 44, 160)],
      ['red', new Pie(at(300, 190, 315), 105)],
      ['yellow', new Square(at(300, 130, 45), 72)],
      ['green', new Pie(at(372, 335, 320), 62, 180)],
      ['blue', new Pie(at(300, 410), 110, 180)],
    ],
  },
  {
    title: msg('Castle'),
    parts: [
      ['blue', new Square(at(300, 420), 180)],
      ['white', new Rectangle(at(165, 375), 90, 270)],
      ['white', new Rectangle(at(435, 405), 90, 210)],
      ['red', new Triangle(at(165, 170), 130, 140)],
      ['pink', new Triangle(at(435, 240), 130, 120)],
      ['yellow', new Pie(at(300, 510, 180), 66, 180)],
    ],
  },
  {
    title: msg('Balancing act'),
    parts: [
      ['green', new Triangle(at(300, 450), 160, 130)],
      ['white', new Rectangle(at(300, 361, 350), 400, 48)],
      ['red', new Square(at(170, 299, 350), 120)],
      ['yellow', new Circle(at(420, 249), 66)],
      ['pink', new Triangle(at(151, 191, 350), 120, 100)],
      ['blue', new Pie(at(420, 113), 70, 180)],
    ],
  },
];

/** The levels of `fit`. A round goes through them in an order of its own. */
export const DRAWINGS: readonly FitLevel[] = PICTURES.map(levelOf);

/** What `custom` plays when it is given no level. */
export const SAMPLE: FitLevel = levelOf({
  title: msg('Toadstool'),
  parts: [
    ['white', new Rectangle(at(300, 390), 96, 200)],
    ['red', new Pie(at(300, 300, 180), 175, 180)],
    ['yellow', new Circle(at(235, 235), 32)],
    ['pink', new Square(at(355, 220, 45), 56)],
    ['green', new Triangle(at(440, 440, 10), 80, 110)],
  ],
});
