/* Generated from page/ by scripts/build_page.js. Do not edit. */
import{a as o,b as r}from"./shared3.js";import"./shared6.js";import"./page.js";export{r as migrate,o as takeOldMistakes};
