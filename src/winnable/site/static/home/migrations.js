/* Generated from page/ by scripts/build_page.js. Do not edit. */
import{e as o,f as r}from"./shared0.js";import"./shared2.js";import"./page.js";export{r as migrate,o as takeOldMistakes};
