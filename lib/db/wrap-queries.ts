import type { PGlite } from "@electric-sql/pglite";

type Wrapper = <Result>(run: () => Promise<Result>) => Promise<Result>;

/** Passes every query through `around`, those inside transactions too. */
export function wrapQueries(pglite: PGlite, around: Wrapper): void {
  function wrap<Target extends Pick<PGlite, "query" | "exec">>(target: Target): Target {
    const [query, exec] = [target.query.bind(target), target.exec.bind(target)];
    target.query = (...given) => around(() => query(...given));
    target.exec = (...given) => around(() => exec(...given));
    return target;
  }

  const transaction = pglite.transaction.bind(pglite);
  wrap(pglite).transaction = (work) => transaction((inside) => work(wrap(inside)));
}
