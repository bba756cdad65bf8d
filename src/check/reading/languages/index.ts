import english from "./english.txt?raw";
import french from "./french.txt?raw";
import german from "./german.txt?raw";
import portuguese from "./portuguese.txt?raw";
import russian from "./russian.txt?raw";
import spanish from "./spanish.txt?raw";

/** English is first, since programs in every language borrow from it. */
export const LANGUAGE_FILES = [english, spanish, portuguese, french, german, russian];
