import path from "node:path";
import { sharedInstance } from "./shared-instance";

const location = sharedInstance("package-root", () => ({ root: process.cwd() }));

/** A file that ships with Frontdesk. Once installed, the package is not in the working directory. */
export function packagePath(...segments: string[]): string {
  return path.join(location.root, ...segments);
}

export function setPackageRoot(root: string): void {
  location.root = root;
}
