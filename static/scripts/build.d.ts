// What tools/site/assemble.ts puts into the scripts.

/** The folder of this version's files. */
declare const APP_FOLDER: string;

/** The last line of every file of messages. Fluent would read a file that was cut short without a word. */
declare const MESSAGES_END: string;
