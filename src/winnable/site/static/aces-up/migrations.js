/* Generated from page/ by scripts/build_page.js. Do not edit. */
import{a as o,b as r}from"./shared1.js";import"./shared4.js";import"./page.js";export{r as migrate,o as takeOldMistakes};
