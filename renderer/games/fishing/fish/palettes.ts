import type { Looks } from '../../../../shared/games/fishing/breed';

/** The paints of one colour of fish. */
export interface Palette {
  readonly back: string;
  readonly flank: string;
  readonly belly: string;
  /** Scales, stripes or dots. */
  readonly marks: string;
  readonly fin: string;
  /** Outlines and features. */
  readonly ink: string;
}

function palette(
  back: string,
  flank: string,
  belly: string,
  marks: string,
  fin: string,
  ink: string,
): Palette {
  return { back, flank, belly, marks, fin, ink };
}

/** Each stands out from the water at any depth, and its marks from its flank. */
export const PALETTES: Readonly<Record<Looks['colour'], Palette>> = {
  scarlet: palette('#b81d3c', '#f4434a', '#ffb199', '#ffe6cc', '#ffb340', '#470b22'),
  tangerine: palette('#e2560f', '#ff8f24', '#ffd695', '#fff6e6', '#ffdcae', '#562006'),
  gold: palette('#e5a00d', '#ffd83a', '#fff6bd', '#7a4410', '#4fb4f0', '#4a2f06'),
  lime: palette('#4f9e26', '#a4dc45', '#f0fbb4', '#28621f', '#f9e24c', '#1a3a12'),
  jade: palette('#0b8f72', '#27d3a2', '#c6fbdd', '#075447', '#ff8c7a', '#06332e'),
  ice: palette('#58b2e6', '#a9e6fb', '#f4fdff', '#245fae', '#6f9bff', '#16345e'),
  cobalt: palette('#2640c4', '#4478ff', '#a9cdff', '#e3f4ff', '#ffd93f', '#0e1552'),
  violet: palette('#6a2fc2', '#a766f5', '#e8c8ff', '#ffe98a', '#ff8fd6', '#2a0f55'),
  rose: palette('#dc4590', '#ff8cbd', '#ffe2ea', '#8f1859', '#b8f3ee', '#520f36'),
  pearl: palette('#c9c3d6', '#f8f3ee', '#ffffff', '#e8442e', '#ff6b4f', '#3b2b45'),
  moss: palette('#34501c', '#6f8f2c', '#d9dc8a', '#ffe45e', '#c9d64a', '#16240c'),
  slate: palette('#3a4668', '#7686a8', '#dfe6f2', '#fff3d0', '#e8b85a', '#161c33'),
  copper: palette('#6e3a20', '#b9743c', '#f2cf9a', '#ffe9b8', '#e5573a', '#2f160b'),
};
