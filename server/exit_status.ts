/** What every command and task exits with. */
export const ALL_WELL = 0;
export const FAILED = 1;
export const WRONG_CALL = 2;
