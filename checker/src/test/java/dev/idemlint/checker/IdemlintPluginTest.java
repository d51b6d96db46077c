package dev.idemlint.checker;

import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.util.List;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

class IdemlintPluginTest extends HostContract {
  @Override
  List<String> options(String option) {
    return List.of("-Xplugin:Idemlint " + option);
  }

  @Test
  void checksSourcesThatAreNotOnDisk() {
    JavaFileObject billing = JavaFileObjects.forSourceString("shop.Billing", Shop.FAULTY);
    Compilation compilation =
        Compiler.javac()
            .withOptions("-Xplugin:Idemlint")
            .compile(
                JavaFileObjects.forSourceString("shop.Gateway", Shop.GATEWAY),
                JavaFileObjects.forSourceString("shop.Ids", Shop.IDS),
                JavaFileObjects.forSourceString("shop.StripeGateway", Shop.STRIPE_GATEWAY),
                billing);
    assertThat(compilation).hadErrorCount(1);
    assertThat(compilation).hadErrorContaining("[UnstableKeyInRetry]").inFile(billing).onLine(6);
  }

  @Test
  void warnsOfAnInferredPaymentWhereNoKeyOrProviderIsNamed() {
    JavaFileObject payouts =
        JavaFileObjects.forSourceString(
            "shop.Payouts",
            """
            package shop;

            import java.net.URI;
            import java.net.http.*;

            class Payouts {
              void payOut(HttpClient http, long cents) {
                var body = HttpRequest.BodyPublishers.ofString("amount=" + cents);
                var request = HttpRequest.newBuilder(URI.create("https://bank.example/payout")).POST(body).build();
                for (int attempt = 0; attempt < 3; attempt++) {
                  try {
                    http.send(request, HttpResponse.BodyHandlers.discarding());
                    return;
                  } catch (Exception e) {
                    continue;
                  }
                }
              }
            }
            """);

    Compilation compilation = Compiler.javac().withOptions("-Xplugin:Idemlint").compile(payouts);

    assertThat(compilation)
        .hadWarningContaining("[SuspectedDoublePayment]")
        .inFile(payouts)
        .onLine(12);
  }
}
