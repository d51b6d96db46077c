import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";

const OLDEST_RELEASE = 17;

/** A java command that can run the server. A project's own JAVA_HOME may well be too old. */
export async function findJava(configuredHome: string): Promise<string | undefined> {
  const homes = configuredHome ? [configuredHome] : [process.env.JAVA_HOME, undefined];
  for (const home of new Set(homes)) {
    const java = home ? join(home, "bin", "java") : "java";
    if ((await release(java)) >= OLDEST_RELEASE) {
      return java;
    }
  }
  return undefined;
}

async function release(java: string): Promise<number> {
  try {
    const { stderr } = await promisify(execFile)(java, ["-version"]);
    return Number(/version "(\d+)/.exec(stderr)?.[1]);
  } catch {
    return 0;
  }
}
