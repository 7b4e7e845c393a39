/* Generated from page/ by scripts/build_page.js. Do not edit. */
import{c as o,d as r}from"./shared0.js";import"./page.js";export{r as migrate,o as takeOldMistakes};
