import { join } from "node:path";
import { commands, ExtensionContext, window, workspace } from "vscode";
import { Executable, LanguageClient } from "vscode-languageclient/node";
import { findJava } from "./java";

let client: LanguageClient | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const restart = async () => {
    await deactivate();
    await start(context);
  };
  context.subscriptions.push(
    commands.registerCommand("idemlint.restart", restart),
    workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("idemlint")) {
        await restart();
      }
    }),
  );
  await start(context);
}

export async function deactivate(): Promise<void> {
  const stopping = client;
  client = undefined;
  if (stopping?.isRunning()) {
    await stopping.dispose();
  }
}

async function start(context: ExtensionContext): Promise<void> {
  const javaHome = workspace.getConfiguration("idemlint").get("javaHome", "");
  const java = await findJava(javaHome);
  if (java === undefined) {
    void window.showErrorMessage(
      "idemlint needs Java 17 or later. Set idemlint.javaHome to such a runtime.",
    );
    return;
  }
  const folder = context.asAbsolutePath(join("target", "server"));
  client = new LanguageClient("idemlint", "idemlint", server(java, folder), {
    documentSelector: [
      { scheme: "file", language: "java" },
      { scheme: "file", language: "kotlin" },
    ],
  });
  await client.start();
}

function server(java: string, folder: string): Executable {
  // Java on Linux takes the encoding of file names from the locale, which containers leave unset.
  const locale = process.platform === "linux" ? { LC_ALL: "C.UTF-8" } : {};
  const options = ["jvm.options", "server.options"].map((name) => `@${join(folder, name)}`);
  return {
    command: java,
    args: [...options, "-jar", join(folder, "idemlint.jar"), "lsp"],
    options: { env: { ...process.env, ...locale } },
  };
}
