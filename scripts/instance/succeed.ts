import type { Call } from "./start-instance";

/** The body of a call that must not be refused. */
export async function succeed<Body>(call: Call, ...request: Parameters<Call>): Promise<Body> {
  const { status, body } = await call<Body>(...request);
  if (status >= 300) throw new Error(`${request[0]} ${request[1]} answered ${status}: ${JSON.stringify(body)}`);
  return body;
}
