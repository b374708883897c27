/** A problem that the operator can mend. The command line prints it as one line, with no stack. */
export class StartupError extends Error {}
