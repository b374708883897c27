import { attributeOf, childAt, childrenOf } from "../office-xml";

const DEEPEST_STYLE = 20;

/** A property is the one set on the text itself, else the nearest that its styles set. */
export class Styles {
  private readonly byId: Map<string | undefined, Element>;
  private readonly usual: string | undefined;

  constructor(private readonly root: Element) {
    const styles = childrenOf(root, "style");
    this.byId = new Map(styles.map((style) => [attributeOf(style, "styleId"), style]));
    const isUsual = (style: Element): boolean =>
      attributeOf(style, "type") === "paragraph" && /^(1|true)$/.test(attributeOf(style, "default") ?? "");
    this.usual = attributeOf(styles.find(isUsual), "styleId");
  }

  /** `run` may also be a paragraph's properties, which hold those of its end mark. */
  ofRun(run: Element | undefined, paragraph: Element, name: string): Element | undefined {
    const holders = [run, ...this.lineage(attributeOf(childAt(run, "rPr", "rStyle"))), ...this.ofItsStyle(paragraph)];
    const defaults = childAt(this.root, "docDefaults", "rPrDefault");
    return [...holders, defaults].map((holder) => childAt(holder, "rPr", name)).find(Boolean);
  }

  ofParagraph(paragraph: Element, ...path: string[]): Element | undefined {
    return [paragraph, ...this.ofItsStyle(paragraph)].map((holder) => childAt(holder, "pPr", ...path)).find(Boolean);
  }

  /** The style, and those that it is based on. */
  lineage(id: string | undefined): Element[] {
    const styles: Element[] = [];
    for (let style = id && this.byId.get(id); style && styles.length < DEEPEST_STYLE;) {
      styles.push(style);
      style = this.byId.get(attributeOf(childAt(style, "basedOn")) ?? "");
    }
    return styles;
  }

  private ofItsStyle(paragraph: Element): Element[] {
    return this.lineage(attributeOf(childAt(paragraph, "pPr", "pStyle")) ?? this.usual);
  }
}
