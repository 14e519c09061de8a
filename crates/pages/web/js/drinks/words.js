// Numbers of drinks, as people type and read them.

/** @import { LimitChoice } from "../protocol.js" */

export const UNITS = { us: "US drinks", uk: "UK units", who: "WHO drinks" };

/** "4,5", "5 %". @param {string} text */
export const typedNumber = (text) => Number.parseFloat(text.replace(",", "."));

/** A limit's figure, which is never rounded up. @param {number} drinks */
export const limitFigure = (drinks) => `${Math.floor(drinks * 1e4 + 1e-6) / 1e4}`;

/** @param {LimitChoice} limit */
export const limitText = ({ drinks, standard }) => `${limitFigure(drinks)} ${UNITS[standard]}`;
