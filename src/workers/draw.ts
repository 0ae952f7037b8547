import { Resvg } from '@resvg/resvg-js';
import { shipped } from '../shipped.ts';

// With no font of its own, resvg leaves text out and says nothing.
const FONT = {
  loadSystemFonts: false,
  fontFiles: ['Regular', 'Bold'].map((weight) => shipped(`data/fonts/AtkinsonHyperlegible-${weight}.ttf`)),
};

export const drawPng = (svg: string): Uint8Array => new Resvg(svg, { font: FONT }).render().asPng();
