-- For Neovim 0.11 or later: put this folder on 'runtimepath' and call vim.lsp.enable('idemlint').
return {
  cmd = { 'idemlint', 'lsp' },
  filetypes = { 'java', 'kotlin' },
  -- The top of the checkout comes before any build file, since keys cross modules.
  root_markers = { 'idemlint.toml', '.git', 'settings.gradle.kts', 'settings.gradle', 'pom.xml' },
  -- Off by default on Linux. It tells the server of new files, builds and changes of branch.
  capabilities = { workspace = { didChangeWatchedFiles = { dynamicRegistration = true } } },
}
