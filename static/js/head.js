// The first script of the page. It and its imports are in old syntax, so that any browser can say no.
import { startUp } from "./guard.js";
import { language, showFirstLanguage } from "./language.js";

window.startUp = startUp;
window.language = language;
showFirstLanguage();
