// Reads a crate's rustdoc JSON, and writes its types as Rust that another crate can compile.

/** @typedef {any} Json A node of rustdoc's JSON, as the rustdoc-types crate describes it. */

/** The format of Rust 1.95. */
const FORMAT_VERSION = 57;
const PRELUDE =
  /^std::(boxed::Box|clone::|cmp::(Partial)?(Eq|Ord)$|convert::|default::|marker::(Copy|Send|Sized|Sync|Unpin)|option::Option|result::Result|string::|vec::Vec)/;

/**
 * rustdoc writes a variant of an enum as an object with one key.
 * @param {Json} node
 * @returns {[string, Json]}
 */
export function variantOf(node) {
  return typeof node === "string" ? [node, null] : Object.entries(node)[0];
}

/** @param {string[]} parts */
export function angled(parts) {
  return parts.length > 0 ? `<${parts.join(", ")}>` : "";
}

/** @param {string[]} parts */
export function tuple(parts) {
  return parts.length === 1 ? `(${parts[0]},)` : `(${parts.join(", ")})`;
}

/**
 * rustdoc gives the path at which an item is defined, whose modules may be private.
 * @param {string[]} path
 */
function dependencyPath(path) {
  const [crate, module] = path;
  const name = path[path.length - 1];
  if (crate === "serde_core") return `serde::${module}::${name}`;
  if (!["std", "core", "alloc"].includes(crate)) return `${crate}::${name}`;
  const inStd = `std::${module}::${name}`;
  return PRELUDE.test(inStd) ? name : inStd;
}

export class Crate {
  /** @type {{path: string, item: Json}[]} Every item that can be named from outside. */
  exports = [];
  /** What `Self` stands for in the item that is being written. */
  selfType = "Self";

  /**
   * @param {Json} json
   * @param {Map<string, string>} publicPaths From defining paths to public ones, shared by all the crates.
   */
  constructor(json, publicPaths) {
    if (json.format_version !== FORMAT_VERSION) {
      throw new Error(`This reads rustdoc's format ${FORMAT_VERSION}, not ${json.format_version}.`);
    }
    this.json = json;
    this.publicPaths = publicPaths;
    /** @type {string} */
    this.name = this.item(json.root).name;
    this.#findExports(this.item(json.root), this.name);
  }

  /** @param {number} id */
  item(id) {
    return this.json.index[id];
  }

  /** @param {number} id */
  #definingPath(id) {
    return this.json.paths[id].path.join("::");
  }

  /**
   * @param {Json} module
   * @param {string} modulePath
   */
  #findExports(module, modulePath) {
    for (const id of module.inner.module.items) {
      const entry = this.item(id);
      const reexport = entry.inner.use;
      const item = reexport ? this.item(reexport.id) : entry;
      const path = `${modulePath}::${reexport?.name ?? entry.name}`;
      if (!item || reexport?.is_glob) throw new Error(`Cannot follow the re-export ${path}.`);
      this.exports.push({ path, item });
      this.publicPaths.set(this.#definingPath(item.id), path);
      if (item.inner.module) this.#findExports(item, path);
    }
  }

  /**
   * @param {Json} path A type or a trait, with its arguments.
   * @param {string[]} [bindings] Further arguments, such as `Output = u8`.
   * @returns {string}
   */
  path({ id, args }, bindings = []) {
    const defined = this.#definingPath(id);
    let name = dependencyPath(defined.split("::"));
    if (defined.startsWith("ur_")) {
      const publicPath = this.publicPaths.get(defined);
      if (!publicPath) throw new Error(`${defined} is in the API, but has no public path.`);
      name = publicPath;
    }
    if (args?.parenthesized)
      return name + this.#signature(args.parenthesized.inputs, args.parenthesized.output);

    const parts = [];
    for (const argument of args?.angle_bracketed.args ?? []) {
      if (argument.const) parts.push(this.#constant(argument.const.expr));
      else parts.push(argument.lifetime ?? this.type(argument.type));
    }
    for (const { name, binding } of args?.angle_bracketed.constraints ?? []) {
      if (binding.equality) parts.push(`${name} = ${this.type(binding.equality.type)}`);
      else parts.push(`${name}: ${this.bounds(binding.constraint)}`);
    }
    return name + angled([...parts, ...bindings]);
  }

  /** @param {string} expression A number, a generic parameter or the name of a constant. */
  #constant(expression) {
    const exported = this.exports.find(({ item }) => item.name === expression);
    return exported ? `{ ${exported.path} }` : expression;
  }

  /**
   * @param {Json[]} inputs
   * @param {Json} output
   */
  #signature(inputs, output) {
    return `(${inputs.map((input) => this.type(input)).join(", ")})${this.returns(output)}`;
  }

  /** @param {Json} output */
  returns(output) {
    return output ? ` -> ${this.type(output)}` : "";
  }

  /**
   * @param {Json} type
   * @returns {string}
   */
  type(type) {
    const [kind, inner] = variantOf(type);
    switch (kind) {
      case "primitive":
        return inner;
      case "generic":
        return inner === "Self" ? this.selfType : inner;
      case "resolved_path":
        return this.path(inner);
      case "tuple":
        return tuple(inner.map((/** @type {Json} */ part) => this.type(part)));
      case "slice":
        return `[${this.type(inner)}]`;
      case "array":
        return `[${this.type(inner.type)}; ${inner.len}]`;
      case "borrowed_ref":
        return this.#reference(inner);
      case "impl_trait":
        return `impl ${this.bounds(inner)}`;
      case "dyn_trait": {
        const bounds = inner.traits.map((/** @type {Json} */ bound) => this.path(bound.trait));
        if (inner.lifetime) bounds.push(inner.lifetime);
        return `dyn ${bounds.join(" + ")}`;
      }
      case "function_pointer": {
        const inputs = inner.sig.inputs.map((/** @type {Json} */ [, input]) => input);
        return `fn${this.#signature(inputs, inner.sig.output)}`;
      }
      case "qualified_path": {
        const owner = this.type(inner.self_type);
        if (inner.self_type.generic && !inner.trait.path) return `${owner}::${inner.name}`;
        return `<${owner} as ${this.path(inner.trait)}>::${inner.name}`;
      }
      default:
        throw new Error(`Cannot write a type of the kind ${kind}.`);
    }
  }

  /** @param {Json} reference */
  #reference({ lifetime, is_mutable, type }) {
    let text = "&";
    if (lifetime) text += `${lifetime} `;
    if (is_mutable) text += "mut ";
    const needsBrackets = type.impl_trait || type.dyn_trait;
    return needsBrackets ? `${text}(${this.type(type)})` : text + this.type(type);
  }

  /**
   * @param {Json[]} bounds
   * @returns {string}
   */
  bounds(bounds) {
    return bounds.map((bound) => this.#bound(bound)).join(" + ");
  }

  /** @param {Json} bound */
  #bound(bound) {
    const [kind, inner] = variantOf(bound);
    switch (kind) {
      case "outlives":
        return inner;
      case "use":
        return `use<${inner.map((/** @type {Json} */ name) => variantOf(name)[1]).join(", ")}>`;
      default:
        return (inner.modifier === "maybe" ? "?" : "") + this.path(inner.trait);
    }
  }

  /**
   * Joins the generics of nested items, such as a method and its impl.
   * @param {Json[]} nested
   * @returns {{params: string[], names: string[], predicates: string[]}}
   */
  generics(...nested) {
    const all = nested.flatMap((generics) => generics.params);
    const lifetimes = all.filter((param) => param.kind.lifetime);
    // A synthetic parameter stands for an `impl Trait` argument.
    const others = all.filter((param) => !param.kind.lifetime && !param.kind.type?.is_synthetic);
    const params = [];
    const names = [];
    const predicates = [];
    for (const { name, kind } of [...lifetimes, ...others]) {
      names.push(name);
      params.push(kind.const ? `const ${name}: ${this.type(kind.const.type)}` : name);
      if (kind.type?.bounds.length) predicates.push(`${name}: ${this.bounds(kind.type.bounds)}`);
      for (const other of kind.lifetime?.outlives ?? []) predicates.push(`${name}: ${other}`);
    }
    for (const { bound_predicate } of nested.flatMap((generics) => generics.where_predicates)) {
      predicates.push(`${this.type(bound_predicate.type)}: ${this.bounds(bound_predicate.bounds)}`);
    }
    return { params, names, predicates };
  }
}
