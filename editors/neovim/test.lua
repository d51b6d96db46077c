-- Drives the server from a real Neovim, through the set-up that users get.
local here = vim.fs.dirname(vim.fs.abspath(arg[0]))
local project = vim.fs.joinpath(vim.fn.tempname(), 'café shop')
vim.fn.mkdir(vim.fs.dirname(project), 'p')
vim.system({ 'cp', '-R', here .. '/../shop', project }):wait()
vim.fn.writefile({}, project .. '/idemlint.toml')

vim.opt.runtimepath:append(here)
vim.lsp.enable('idemlint')

local function open(name)
  local language = vim.endswith(name, '.kt') and 'kotlin' or 'java'
  vim.cmd.edit(vim.fn.fnameescape(project .. '/src/main/' .. language .. '/shop/' .. name))
  return vim.api.nvim_get_current_buf()
end

local function expect(what, condition)
  assert(vim.wait(60000, condition, 20), 'timed out: ' .. what .. '\n' .. vim.inspect(vim.diagnostic.get()))
  io.write('ok: ', what, '\n')
end

local checkout = open('Checkout.java')
local watched = checkout

local function finding()
  return vim.diagnostic.get(watched)[1] or {}
end

local function act(titleStart)
  vim.api.nvim_win_set_cursor(0, { finding().lnum + 1, finding().col })
  vim.lsp.buf.code_action({
    filter = function(action)
      return vim.startswith(action.title, titleStart)
    end,
    apply = true,
  })
end

expect('a finding with its rule, place, link and trace', function()
  local found = finding()
  return found.code == 'UnstableKeyInRetryLoop'
    and found.lnum == 11
    and found.col == 19
    and vim.endswith(found.user_data.lsp.codeDescription.href, 'rules.md#unstablekeyinretryloop')
    and #found.user_data.lsp.relatedInformation >= 3
end)

expect('hover shows the row of the audit', function()
  local floating = vim.b[checkout].lsp_floating_preview
  if not floating then
    vim.api.nvim_win_set_cursor(0, { 14, 24 })
    vim.lsp.buf.hover()
    vim.wait(500)
    return false
  end
  local text = table.concat(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(floating), 0, -1, true))
  return text:find('Charge.create', 1, true) and text:find('fresh', 1, true)
end)

local keys = open('Keys.java')
vim.api.nvim_buf_set_lines(keys, 6, 7, true, { '    return "order-" + orderId;' })
expect('an unsaved edit of the helper ends it', function()
  return finding().code == nil
end)
vim.cmd('silent undo')
expect('undoing that brings it back', function()
  return finding().code ~= nil
end)

open('Checkout.java')
vim.api.nvim_buf_set_lines(checkout, 9, 9, true, { '  void halfTyped("' })
expect('half-typed code keeps it, one line lower', function()
  return finding().lnum == 12 and finding().user_data.lsp.range.start.line == 12
end)
vim.api.nvim_buf_set_lines(checkout, 9, 10, true, {})
expect('it moves back', function()
  return finding().user_data.lsp.range.start.line == 11
end)

vim.fn.writefile({ '[rules]', 'UnstableKeyInRetryLoop = "warning"' }, project .. '/idemlint.toml')
expect('a configuration that changes on disk makes it a warning', function()
  return finding().severity == vim.diagnostic.severity.WARN
end)

act('Move')
expect('the fix moves the key before the loop', function()
  local line = vim.api.nvim_buf_get_lines(checkout, 10, 11, true)[1]
  return line == '    String key = Keys.forOrder(orderId);' and finding().code == nil
end)

watched = open('Renewal.kt')
vim.api.nvim_buf_set_lines(watched, 8, 9, true, { '        val key = Keys.forOrder(orderId)' })
expect('unsaved Kotlin that calls the Java helper gets a finding', function()
  return finding().code == 'UnstableKeyInRetryLoop' and finding().lnum == 8 and finding().col == 18
end)
vim.api.nvim_buf_set_lines(watched, 7, 7, true, { '    if (orderId.' })
expect('half-typed Kotlin keeps it, one line lower', function()
  return finding().lnum == 9 and finding().user_data.lsp.range.start.line == 9
end)
vim.api.nvim_buf_set_lines(watched, 7, 8, true, {})
expect('it moves back', function()
  return finding().user_data.lsp.range.start.line == 8
end)

local sources = project .. '/src/main/java/shop/'
vim.fn.writefile({
  'package shop;',
  'class Billing {',
  '  @org.springframework.retry.annotation.Retryable',
  '  public void pay(com.stripe.param.ChargeCreateParams params) throws Exception {',
  '    com.stripe.model.Charge.create(params);',
  '  }',
  '}',
}, sources .. 'Billing.java')
vim.fn.writefile({
  'package shop;',
  'class Cart {',
  '  void buy(Billing billing, com.stripe.param.ChargeCreateParams params) throws Exception {',
  '    billing.pay(params);',
  '  }',
  '}',
}, sources .. 'Cart.java')
watched = open('Billing.java')
expect('a payment with no key under a retry annotation', function()
  return finding().code == 'MissingIdempotencyKey'
end)
act("Give 'pay' a key parameter")
expect('the key parameter reaches a caller that was not open', function()
  local cart = vim.fn.bufnr(sources .. 'Cart.java')
  local text = cart > 0 and table.concat(vim.api.nvim_buf_get_lines(cart, 0, -1, true)) or ''
  return text:find('billing.pay(params, UUID.randomUUID().toString());', 1, true) and finding().code == nil
end)
