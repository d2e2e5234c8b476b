/** The folder that holds this version's code. */
declare const VERSION: string;
/** Every file of the site. The code has its digest, and the rest "", since hosts may rewrite it. */
declare const FILES: Record<string, string>;
