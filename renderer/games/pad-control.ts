/** One of the four ways that a D-pad or a stick can be pushed. */
export type Direction = 'left' | 'right' | 'up' | 'down';

/** The controls of a standard gamepad that a mode may give to its own actions. */
export type ActionControl = 'Y' | 'LB' | 'RB' | `${'left' | 'right'}-stick-${Direction}`;
