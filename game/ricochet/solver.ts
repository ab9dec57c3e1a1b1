import type { Solver } from "../core/solver.ts";

// Not built yet.
export default {} as Solver;
