// Turns each public item into lines of Rust that compile only while the item is compatible.
import { angled, variantOf } from "./crate.js";

/** @typedef {import("./crate.js").Crate} Crate */
/** @typedef {import("./crate.js").Json} Json */
/** @typedef {{params: string[], predicates: string[]}} Generics */

const UNSTABLE_TRAITS = ["Freeze", "StructuralPartialEq", "UnsafeUnpin"];

/** @param {string[]} predicates */
function whereClause(predicates) {
  return predicates.length > 0 ? ` where ${predicates.join(", ")}` : "";
}

/**
 * A function in a scope of its own, so that it needs no unique name.
 * @param {Generics} generics
 * @param {string} signature
 * @param {string} body
 * @param {string} [keyword]
 */
function check({ params, predicates }, signature, body, keyword = "fn") {
  const head = `${keyword} check${angled(params)}${signature}${whereClause(predicates)}`;
  return `const _: () = { ${head} { ${body} } };`;
}

/** @param {Json} fn */
function borrowsSelf(fn) {
  const [name, type] = fn.sig.inputs[0] ?? [];
  return name === "self" && type.borrowed_ref?.lifetime === null;
}

/** @param {string} type */
function nameLifetimes(type) {
  return type.replaceAll(/&(?!')/g, "&'this ").replaceAll("'_", "'this");
}

/**
 * Calls a function with the same bounds, arguments and result as it had.
 * @param {Crate} crate
 * @param {string} path
 * @param {Json} fn
 * @param {Generics} generics Its own, with those of its impl or trait.
 */
function call(crate, path, fn, generics) {
  const names = [];
  const inputs = [];
  for (const [index, [, type]] of fn.sig.inputs.entries()) {
    names.push(`a${index}`);
    inputs.push(`a${index}: ${crate.type(type)}`);
  }
  const types = crate.generics(fn.generics).names.filter((name) => !name.startsWith("'"));
  const callee = types.length > 0 ? `${path}::${angled(types)}` : path;
  let returns = crate.returns(fn.sig.output);
  let { params } = generics;
  // A result with no named lifetime borrows from `self`, which a free function must spell out.
  if (borrowsSelf(fn) && nameLifetimes(returns) !== returns) {
    inputs[0] = inputs[0].replace("&", "&'this ");
    returns = nameLifetimes(returns);
    params = ["'this", ...params];
  }
  const signature = `(${inputs.join(", ")})${returns}`;
  const keyword = fn.header.is_const ? "const fn" : "fn";
  return check({ ...generics, params }, signature, `${callee}(${names.join(", ")})`, keyword);
}

/**
 * A match arm that names every field and its type. It has `..` only if users needed that.
 * @param {Crate} crate
 * @param {string} path
 * @param {Json} item A struct or a variant.
 */
function matchArm(crate, path, item) {
  const [, { kind }] = variantOf(item.inner);
  const [shape, inner] = variantOf(kind);
  const ids = shape === "tuple" ? inner : (inner?.fields ?? []);
  const isOpen = inner?.has_stripped_fields || ids.includes(null) || isNonExhaustive(item);
  const isTuple = shape === "tuple" && !isOpen;
  const bindings = [];
  const statements = [];
  for (const id of ids) {
    if (id === null) continue;
    const { name, inner } = crate.item(id);
    bindings.push(isTuple ? `f_${name}` : `${name}: f_${name}`);
    statements.push(`let _: *const ${crate.type(inner.struct_field)} = f_${name};`);
  }
  if (isOpen) bindings.push("..");

  let pattern = path;
  if (isTuple) pattern += `(${bindings.join(", ")})`;
  else if (inner || isOpen) pattern += ` { ${bindings.join(", ")} }`;
  return `${pattern} => { ${statements.join(" ")} }`;
}

/** @param {Json} item */
function isNonExhaustive(item) {
  return item.attrs.includes("non_exhaustive");
}

/**
 * @param {Crate} crate
 * @param {string} path
 * @param {Json} item
 * @param {string[]} arms
 */
function match(crate, path, item, arms) {
  const generics = crate.generics(variantOf(item.inner)[1].generics);
  const signature = `(value: &${path}${angled(generics.names)})`;
  return check(generics, signature, `match value {\n    ${arms.join("\n    ")}\n}`);
}

/**
 * @param {Crate} crate
 * @param {string} path
 * @param {Json} item
 */
function* structChecks(crate, path, item) {
  if (item.inner.struct.kind === "unit" && !isNonExhaustive(item)) {
    yield `const _: [${path}; 2] = [${path}, ${path} {}];`;
  } else {
    const arm = matchArm(crate, path, item);
    const hasNoPublicFields = arm.includes("{ .. }");
    if (!hasNoPublicFields) yield match(crate, path, item, [arm]);
  }
  yield* implChecks(crate, item.inner.struct.impls);
}

/**
 * @param {Crate} crate
 * @param {string} path
 * @param {Json} item
 */
function* enumChecks(crate, path, item) {
  /** @type {Json[]} */
  const variants = item.inner.enum.variants.map((/** @type {number} */ id) => crate.item(id));
  // Variants cannot be imported through a type alias.
  yield `const _: () = { use ${path}::*; };`;
  const arms = variants.map((variant) => matchArm(crate, `${path}::${variant.name}`, variant));
  if (isNonExhaustive(item)) arms.push("_ => {}");
  yield match(crate, path, item, arms);

  const canBeCast = variants.every((variant) => variant.inner.variant.kind === "plain");
  if (canBeCast && !isNonExhaustive(item)) {
    let number = 0;
    for (const { name, inner } of variants) {
      number = Number(inner.variant.discriminant?.value ?? number);
      yield `const _: () = assert!(${path}::${name} as i64 == ${number});`;
      number++;
    }
  }
  yield* implChecks(crate, item.inner.enum.impls);
}

/**
 * The methods and constants of a type or a trait.
 * @param {Crate} crate
 * @param {string} owner
 * @param {number[]} ids
 * @param {Json} ownerGenerics
 */
function* memberChecks(crate, owner, ids, ownerGenerics) {
  for (const id of ids) {
    const { name, inner } = crate.item(id);
    const path = `<${owner}>::${name}`;
    if (inner.function) {
      yield call(
        crate,
        path,
        inner.function,
        crate.generics(ownerGenerics, inner.function.generics),
      );
    } else if (inner.assoc_const) {
      yield check(
        crate.generics(ownerGenerics),
        "()",
        `let _: ${crate.type(inner.assoc_const.type)} = ${path};`,
      );
    }
  }
}

/**
 * @param {Crate} crate
 * @param {Json} impl
 */
function implementedTrait(crate, impl) {
  const bindings = [];
  for (const id of impl.items) {
    const { name, inner } = crate.item(id);
    if (inner.assoc_type) bindings.push(`${name} = ${crate.type(inner.assoc_type.type)}`);
  }
  const trait = crate.path(impl.trait, bindings);
  const named = nameLifetimes(trait);
  return named === trait ? trait : `for<'this> ${named}`;
}

/**
 * Impls of traits, the automatic ones too, share a check where their generics are the same.
 * @param {Crate} crate
 * @param {number[]} ids
 */
function* implChecks(crate, ids) {
  /** @type {Map<string, {type: string, generics: Generics, traits: string[]}>} */
  const groups = new Map();
  for (const id of ids) {
    const { impl } = crate.item(id).inner;
    if (impl.blanket_impl || impl.is_negative || UNSTABLE_TRAITS.includes(impl.trait?.path))
      continue;
    const type = crate.type(impl.for);
    crate.selfType = type;
    if (!impl.trait) {
      yield* memberChecks(crate, type, impl.items, impl.generics);
      continue;
    }
    const generics = crate.generics(impl.generics);
    const key = JSON.stringify([type, generics]);
    const group = groups.get(key) ?? { type, generics, traits: /** @type {string[]} */ ([]) };
    group.traits.push(implementedTrait(crate, impl));
    groups.set(key, group);
  }
  for (const { type, generics, traits } of groups.values()) {
    yield check(generics, `(value: ${type}) -> impl ${traits.join(" + ")}`, "value");
  }
}

/**
 * A member of a trait, as a user would implement it.
 * @param {Crate} crate
 * @param {Json} member
 */
function definition(crate, { name, inner }) {
  if (inner.assoc_type) return `type ${name} = This::${name};`;
  if (inner.assoc_const)
    return `const ${name}: ${crate.type(inner.assoc_const.type)} = This::${name};`;
  const { sig, generics } = inner.function;
  const { params, predicates } = crate.generics(generics);
  const inputs = [];
  for (const [input, type] of sig.inputs) inputs.push(`${input}: ${crate.type(type)}`);
  const signature = `(${inputs.join(", ")})${crate.returns(sig.output)}`;
  return `fn ${name}${angled(params)}${signature}${whereClause(predicates)} { loop {} }`;
}

/**
 * @param {Crate} crate
 * @param {string} path
 * @param {Json} trait
 * @param {Json[]} members
 */
function implementation(crate, path, trait, members) {
  crate.selfType = "Self";
  const body = members.map((member) => definition(crate, member)).join(" ");
  // `Own` has only the release's supertraits, so a new one is noticed.
  const supertraits = trait.bounds.length > 0 ? [`Self: ${crate.bounds(trait.bounds)}`] : [];
  const head = `impl<This: ${path}> ${path} for Own<This>${whereClause(supertraits)}`;
  return `const _: () = { struct Own<This>(This); ${head} { ${body} } };`;
}

/**
 * @param {Crate} crate
 * @param {string} path
 * @param {Json} item
 */
function* traitChecks(crate, path, item) {
  const { trait } = item.inner;
  if (trait.generics.params.length > 0) throw new Error(`Cannot check the generic trait ${path}.`);
  /** @type {Json[]} */
  const members = trait.items.map((/** @type {number} */ id) => crate.item(id));
  const required = members.filter(
    ({ inner }) => !(inner.function?.has_body || inner.assoc_const?.value),
  );
  yield implementation(crate, path, trait, required);
  if (required.length < members.length) yield implementation(crate, path, trait, members);
  if (trait.is_dyn_compatible) yield `const _: Option<&dyn ${path}> = None;`;

  crate.selfType = "This";
  const bound = { trait_bound: { trait: { id: item.id } } };
  const anyImplementer = {
    params: [{ name: "This", kind: { type: { bounds: [bound] } } }],
    where_predicates: [],
  };
  yield* memberChecks(crate, `This as ${path}`, trait.items, anyImplementer);
  const generics = crate.generics(anyImplementer);
  if (trait.bounds.length > 0)
    yield check(generics, `(value: This) -> impl ${crate.bounds(trait.bounds)}`, "value");
  for (const { name, inner } of members) {
    if (!inner.assoc_type?.bounds.length) continue;
    yield check(
      generics,
      `(value: This::${name}) -> impl ${crate.bounds(inner.assoc_type.bounds)}`,
      "value",
    );
  }
  yield* implChecks(crate, trait.implementations);
}

/**
 * @param {Crate} crate
 * @param {string} path
 * @param {Json} item
 * @returns {Iterable<string>}
 */
function itemChecks(crate, path, item) {
  const [kind, inner] = variantOf(item.inner);
  switch (kind) {
    case "module":
      return [];
    case "struct":
      return structChecks(crate, path, item);
    case "enum":
      return enumChecks(crate, path, item);
    case "trait":
      return traitChecks(crate, path, item);
    case "function":
      return [call(crate, path, inner, crate.generics(inner.generics))];
    case "constant":
      return [`const _: ${crate.type(inner.type)} = ${path};`];
    case "type_alias": {
      const generics = crate.generics(inner.generics);
      const signature = `(value: ${path}${angled(generics.names)}) -> ${crate.type(inner.type)}`;
      return [check(generics, signature, "value")];
    }
    default:
      throw new Error(`Cannot check ${path}, which is a ${kind}.`);
  }
}

/**
 * @param {Crate} crate
 * @returns {string[]}
 */
export function checksFor(crate) {
  const lines = [];
  for (const { path, item } of crate.exports) {
    lines.push(`use ${path} as _;`, ...itemChecks(crate, path, item));
  }
  return [...new Set(lines)];
}
