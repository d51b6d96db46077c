// Packs target/idemlint.vsix, with the server that Maven has built.
import { copyFileSync, existsSync, mkdirSync, rmSync } from "node:fs";
import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";

const jar = "../../cli/target/idemlint.jar";
if (!existsSync(jar)) {
  console.error("The server is not built. Run ./idemlint --version at the top of the checkout.");
  process.exit(1);
}

rmSync("target", { recursive: true, force: true });
mkdirSync("target/server", { recursive: true });
copyFileSync(jar, "target/server/idemlint.jar");
for (const options of ["jvm.options", "server.options"]) {
  copyFileSync(`../../cli/src/main/dist/lib/${options}`, `target/server/${options}`);
}
copyFileSync("../../rules.md", "target/server/rules.md");
copyFileSync("../../LICENSE", "target/LICENSE");
await build({
  entryPoints: ["src/extension.ts"],
  outfile: "target/extension.js",
  bundle: true,
  minify: true,
  platform: "node",
  target: "node20",
  external: ["vscode"],
});
await createVSIX({
  packagePath: "target/idemlint.vsix",
  dependencies: false,
  allowMissingRepository: true,
  skipLicense: true,
});
