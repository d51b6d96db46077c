package dev.idemlint.core.catalogue;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Recognises providers and their operations by URL. A URL's variable parts are written {@code {}}
 * or {@code {name}}.
 */
public final class Endpoints {
  /** How code shows whom it calls. */
  private record Signs(List<String> hosts, List<String> names) {
    static Signs of(Entry entry) {
      return new Signs(entry.lowerCase(Attribute.HOST), entry.lowerCase(Attribute.NAMES));
    }

    /** A plain name must be whole words, since {@code wise} is not in {@code otherwise}. */
    boolean areIn(Words text) {
      for (String name : names) {
        if (NameWords.spell(text.words, name) || Glob.matches(name, text.lowerCase)) {
          return true;
        }
      }
      return false;
    }

    boolean show(Url url, Words clue) {
      return (!url.host().isEmpty() && url.isAt(hosts)) || areIn(clue);
    }
  }

  /** A text that is split once, for all providers. */
  private record Words(String lowerCase, List<String> words) {
    static Words of(String text) {
      return new Words(text.toLowerCase(Locale.ROOT), NameWords.of(text));
    }

    /** Where a provider's name would stand: in the host, or else in what is known of the client. */
    static Words naming(Url url, String context) {
      return of(url.host().isEmpty() ? context : url.host());
    }
  }

  private record Provider(Entry entry, Signs signs) {}

  /** An endpoint without a provider is a user's own, and says itself how it is recognised. */
  private record Endpoint(Entry entry, List<PathPattern> paths, @Nullable Provider provider) {}

  private final Catalogue catalogue;
  private final Map<String, Provider> providers = new LinkedHashMap<>();
  private final List<Endpoint> endpoints = new ArrayList<>();
  private final List<String> urlParts;

  Endpoints(Catalogue catalogue) {
    this.catalogue = catalogue;
    this.urlParts = SinkClues.urlParts(catalogue);
    for (Entry vendor : catalogue.entries(Kind.VENDOR)) {
      providers.putIfAbsent(vendor.text(Attribute.LIBRARY), new Provider(vendor, Signs.of(vendor)));
    }
    for (Entry entry : catalogue.entries(Kind.ENDPOINT)) {
      boolean own = entry.has(Attribute.NAMES) || entry.has(Attribute.HOST);
      Provider provider = own ? null : providers.get(entry.text(Attribute.LIBRARY));
      endpoints.add(new Endpoint(entry, PathPattern.of(entry), provider));
    }
  }

  /**
   * The endpoints, in order, whose path fits and whose provider shows in the URL's host.
   *
   * @param clientNames the names of the class, the client and its settings, which stand in for a
   *     host that the code does not show
   */
  public List<Entry> matching(String url, String clientNames) {
    return matching(url, clientNames, false);
  }

  /**
   * With {@code anyEnd}, one word after an unseen base URL, such as {@code /refunds}, is enough.
   */
  public List<Entry> matching(String url, String clientNames, boolean anyEnd) {
    Url parsed = Url.of(url);
    String context = url + " " + clientNames;
    // A variable after a slash is an item's id, or a path that a caller gives.
    boolean unseen =
        NameWords.of(parsed.path()).isEmpty() && !parsed.whole().endsWith("/" + Url.VARIABLE);
    Words clue = Words.naming(parsed, context);
    List<Entry> found = new ArrayList<>();
    for (Endpoint endpoint : endpoints) {
      Provider provider = endpoint.provider;
      if ((fits(endpoint, parsed, anyEnd) || (unseen && endpoint.entry.flag(Attribute.SOLE)))
          && (provider == null
              ? isOwn(endpoint.entry, parsed, context)
              : provider.signs.show(parsed, clue))) {
        found.add(endpoint.entry);
      }
    }
    return found;
  }

  /**
   * The endpoints whose path fits a URL with no host, and is one that few but their provider have.
   */
  public List<Entry> resembling(String url) {
    Url parsed = Url.of(url);
    List<Entry> found = new ArrayList<>();
    for (Endpoint endpoint :
        parsed.host().isEmpty() && parsed.isTelling() && isPaymentUrl(url)
            ? endpoints
            : List.<Endpoint>of()) {
      if (endpoint.provider != null
          && fits(endpoint, parsed, false)
          && endpoint.provider.entry.lowerCase(Attribute.SEARCH).stream()
              .anyMatch(parsed.whole()::contains)) {
        found.add(endpoint.entry);
      }
    }
    return found;
  }

  /** Whether some endpoint's path fits, whoever the provider. */
  public boolean mayMatch(String url) {
    Url parsed = Url.of(url);
    return endpoints.stream().anyMatch(endpoint -> fits(endpoint, parsed, false));
  }

  /** The provider that the URL's host shows or, where there is none, the names. */
  public @Nullable Vendor vendorAt(String url, String clientNames) {
    Url parsed = Url.of(url);
    Words clue = Words.naming(parsed, url + " " + clientNames);
    for (Provider provider : providers.values()) {
      if (provider.signs.show(parsed, clue)) {
        return catalogue.vendorOf(provider.entry);
      }
    }
    return null;
  }

  /** Whether the text holds a provider's host or a telling part of an endpoint's path. */
  public boolean isPaymentUrl(String literal) {
    String lower = literal.toLowerCase(Locale.ROOT);
    for (String part : urlParts) {
      if (lower.contains(part)) {
        return true;
      }
    }
    return false;
  }

  private static boolean fits(Endpoint endpoint, Url url, boolean anyEnd) {
    for (PathPattern path : endpoint.paths) {
      if (endpoint.provider == null
          ? path.describes(url)
          : fits(
              path, url, anyEnd || endpoint.entry.flag(Attribute.ONCE), endpoint.provider.signs)) {
        return true;
      }
    }
    return false;
  }

  /** With no host, a longer path such as {@code /api/v1/charges} is some other service's. */
  private static boolean fits(PathPattern path, Url url, boolean anyEnd, Signs provider) {
    if (!url.host().isEmpty()) {
      return path.ends(url);
    }
    return path.continuesBase(url, anyEnd)
        || (path.ends(url) && provider.areIn(Words.of(url.path())));
  }

  private static boolean isOwn(Entry entry, Url url, String context) {
    Signs signs = Signs.of(entry);
    if (Glob.anyMatches(entry.lowerCase(Attribute.EXCEPT), url.whole())) {
      return signs.areIn(Words.of(url.whole()));
    }
    return signs.names.isEmpty() || url.isAt(signs.hosts) || signs.areIn(Words.of(context));
  }
}
