package dev.idemlint.cli.lsp;

import java.util.Set;
import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.messages.Message;
import org.eclipse.lsp4j.jsonrpc.messages.NotificationMessage;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseMessage;
import org.jspecify.annotations.Nullable;

/** Lets through only what the server serves, and only between initialize and shutdown. */
final class Lifecycle {
  private static final Set<String> REQUESTS =
      Set.of("initialize", "shutdown", "textDocument/codeAction", "textDocument/hover");

  private MessageConsumer editor = message -> {};
  private boolean started;
  private boolean shutDown;

  /** The launcher passes both ways through here: to the editor, and from it. */
  MessageConsumer guard(MessageConsumer next) {
    if (!(next instanceof RemoteEndpoint)) {
      editor = next;
      return next;
    }
    return message -> {
      if (admits(message)) {
        next.consume(message);
      }
    };
  }

  private boolean admits(Message message) {
    if (message instanceof NotificationMessage notification) {
      return (started && !shutDown) || notification.getMethod().equals("exit");
    }
    if (!(message instanceof RequestMessage request)) {
      return true;
    }
    ResponseError refusal = refusalOf(request.getMethod());
    if (refusal != null) {
      ResponseMessage response = new ResponseMessage();
      response.setRawId(request.getRawId());
      response.setError(refusal);
      editor.consume(response);
      return false;
    }
    started = true;
    shutDown = request.getMethod().equals("shutdown");
    return true;
  }

  private @Nullable ResponseError refusalOf(String method) {
    if (shutDown) {
      return error(ResponseErrorCode.InvalidRequest, "the server has been shut down");
    }
    if (started == method.equals("initialize")) {
      return started
          ? error(ResponseErrorCode.InvalidRequest, "the server is initialized already")
          : error(ResponseErrorCode.ServerNotInitialized, "send `initialize` first");
    }
    return REQUESTS.contains(method)
        ? null
        : error(ResponseErrorCode.MethodNotFound, "idemlint does not serve " + method);
  }

  private static ResponseError error(ResponseErrorCode code, String message) {
    return new ResponseError(code, message, null);
  }
}
