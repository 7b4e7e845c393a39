/* Generated from page/ by scripts/build_page.js. Do not edit. */
import{a as o,b as r}from"./shared2.js";import"./shared5.js";import"./page.js";export{r as migrate,o as takeOldMistakes};
