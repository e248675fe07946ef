// A made-up language with no ASCII letters and longer words, in which any English that is left stands out.
import { Transformer, parse, serialize } from "@fluent/syntax";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "àƀçđéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÀƁÇĐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ";

class Pseudo extends Transformer {
  visitTextElement(node) {
    const longer = node.value.replace(/[aeiou]/g, "$&$&");
    node.value = longer.replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]);
    return node;
  }
}

/** Has the page get its messages in the made-up language. */
export const usePseudoLanguage = (page) =>
  page.route("**/locales/en.ftl", async (route) => {
    const english = await (await route.fetch()).text();
    await route.fulfill({ body: serialize(new Pseudo().visit(parse(english, {})), {}) });
  });
