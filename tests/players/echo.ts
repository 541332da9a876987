import { scriptedInput } from '../../shared/engine/echo/solution';

/** The competent player of any echo mode: it follows each stage's solution. */
export const solutionPlayer = () => (state) => scriptedInput(state);
