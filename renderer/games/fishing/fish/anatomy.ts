import type { Breed, Species } from '../../../../shared/games/fishing/breed';
import { TAIL_HEIGHT_SHARE, TAIL_LENGTH_SHARE } from '../../../../shared/games/fishing/fish';

/** The shape of a species' body, in shares. */
interface BodyShape {
  /** Of the fish's height: the body without its fins. */
  readonly girth: number;
  /** Of the body's length, from the nose: where it is deepest. */
  readonly shoulder: number;
  /** From pointed (0) to blunt (1), above and below the mouth. */
  readonly brow: number;
  readonly chin: number;
  /** Of the fish's length: what sticks out in front of the body. */
  readonly snout: number;
}

const BODY_SHAPES: Readonly<Record<Species, BodyShape>> = {
  minnow: { girth: 0.62, shoulder: 0.36, brow: 0.62, chin: 0.6, snout: 0 },
  puffer: { girth: 0.76, shoulder: 0.44, brow: 1, chin: 1, snout: 0.05 },
  angelfish: { girth: 0.72, shoulder: 0.55, brow: 0.1, chin: 0.1, snout: 0.04 },
  goldfish: { girth: 0.66, shoulder: 0.46, brow: 0.6, chin: 0.95, snout: 0.01 },
  angler: { girth: 0.68, shoulder: 0.32, brow: 0.7, chin: 1, snout: 0.06 },
  wrasse: { girth: 0.68, shoulder: 0.27, brow: 1.25, chin: 0.45, snout: 0.04 },
  grouper: { girth: 0.69, shoulder: 0.44, brow: 0.6, chin: 0.8, snout: 0.03 },
  catfish: { girth: 0.6, shoulder: 0.3, brow: 0.6, chin: 1.1, snout: 0.02 },
  swordfish: { girth: 0.58, shoulder: 0.36, brow: 0.35, chin: 0.3, snout: 0.17 },
  pike: { girth: 0.58, shoulder: 0.5, brow: 0.3, chin: 0.45, snout: 0.01 },
  koi: { girth: 0.62, shoulder: 0.38, brow: 0.7, chin: 0.6, snout: 0.02 },
  moray: { girth: 0.64, shoulder: 0.2, brow: 0.9, chin: 0.8, snout: 0.01 },
  sturgeon: { girth: 0.58, shoulder: 0.4, brow: 0.15, chin: 0.5, snout: 0.06 },
};

/** How wide a fish's outlines are. They stay inside its extent. */
export const INK_WIDTH = 1.5;

/** A fish's landmarks, facing right, around the centre of its full extent. */
export interface Anatomy {
  /** The x of the foremost point, the body's front, the gills, the tail's root and its tip. */
  readonly tip: number;
  readonly nose: number;
  readonly gill: number;
  readonly root: number;
  readonly end: number;
  /** How far the body, the fins and the tail reach above and below the middle. */
  readonly depth: number;
  readonly finReach: number;
  readonly tailReach: number;
  readonly body: Path2D;
}

/** Measures a fish out so that it fills the extent that the rules give it, and no more. */
export function anatomyOf({ looks, length, height }: Breed): Anatomy {
  const { girth, shoulder, brow, chin, snout } = BODY_SHAPES[looks.species];
  const tip = (length - INK_WIDTH) / 2;
  const nose = tip - snout * length;
  const root = length * (TAIL_LENGTH_SHARE - 0.5);
  const depth = (girth * height) / 2;
  const crest = nose - shoulder * (nose - root);
  const [front, rear, waist] = [nose - crest, crest - root, height * 0.07];
  const body = new Path2D(
    `M${nose} 0
     C${nose} ${-depth * brow * 0.62} ${crest + front * (0.3 + brow * 0.3)} ${-depth} ${crest} ${-depth}
     C${crest - rear * 0.55} ${-depth} ${root + rear * 0.22} ${-waist * 1.5} ${root} ${-waist}
     Q${root - waist} 0 ${root} ${waist}
     C${root + rear * 0.22} ${waist * 1.5} ${crest - rear * 0.55} ${depth} ${crest} ${depth}
     C${crest + front * (0.3 + chin * 0.3)} ${depth} ${nose} ${depth * chin * 0.62} ${nose} 0Z`,
  );
  return {
    tip,
    nose,
    gill: nose - (nose - root) * 0.2 - 11,
    root,
    end: -tip,
    depth,
    finReach: (height - INK_WIDTH) / 2,
    tailReach: (height * TAIL_HEIGHT_SHARE) / 2,
    body,
  };
}
