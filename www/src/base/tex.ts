// How a formula is handed to Temml, in the course and on a slide alike.

export const TEX_MACROS = { "\\SG": "\\mathrm{SG}", "\\mex": "\\mathrm{mex}" };

/**
 * The star of a Nim heap is part of its name, and must not be spaced as a product. Without a maths font, a raised
 * prime shrinks to a speck, so it is set as text.
 */
export const prepareTex = (tex: string): string => tex.replaceAll("*", "{\\ast}").replaceAll("'", "\\text{′}");
