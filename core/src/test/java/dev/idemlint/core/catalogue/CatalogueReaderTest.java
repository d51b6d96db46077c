package dev.idemlint.core.catalogue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tomlj.Toml;

class CatalogueReaderTest {
  static List<Entry> read(String toml) throws CatalogueException {
    return CatalogueReader.read("own.toml", Toml.parse(toml), Set.of("exclude"));
  }

  @Test
  void keepsTheWrittenOrderAcrossKindsAndSkipsTheCallersKeys() throws CatalogueException {
    List<Entry> entries =
        read(
            """
            exclude = ["demo/**"]
            [[fresh]]
            calls = "shop.Ids#next"
            [[stable]]
            calls = "shop.Ids#of"
            [[fresh]]
            calls = "shop.Ids#other"
            """);

    assertThat(entries)
        .extracting(Entry::kind)
        .containsExactly(Kind.FRESH, Kind.STABLE, Kind.FRESH);
  }

  @Test
  void readsEachFormOfValue() throws CatalogueException {
    Entry entry =
        read("""
            [[Retry]]
            calls = [" shop.Retries#run "]
            arity = [1, 2]
            argument = -1
            decorates = true
            publisher = "Resubscribe_Or-Body"
            """)
            .get(0);

    assertThat(entry.texts(Attribute.CALLS)).containsExactly("shop.Retries#run");
    assertThat(entry.texts(Attribute.ARITY)).containsExactly("1", "2");
    assertThat(entry.number(Attribute.ARGUMENT, 0)).isEqualTo(-1);
    assertThat(entry.flag(Attribute.DECORATES)).isTrue();
    assertThat(entry.flag(Attribute.RESUBSCRIBES)).isFalse();
    assertThat(entry.choice(Attribute.PUBLISHER, PublisherRetry.BODY))
        .isEqualTo(PublisherRetry.RESUBSCRIBE_OR_BODY);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          [[frsh]];calls='a.B#c'                | 1 | unknown table `frsh`; did you mean `fresh`?
          exclud = ['a']                        | 1 | did you mean `exclude`?
          [fresh];calls='a.B#c'                 | 1 | start each entry with [[fresh]]
          fresh = ['a.B#c']                     | 1 | start each entry with [[fresh]]
          [[fresh]];call='a.B#c'                | 2 | unknown key `call`; did you mean `calls`?
          [[fresh]];calls='a.B#c';source='clok' | 3 | did you mean `clock`?
          [[fresh]];calls='a.B.c'               | 2 | `calls` takes methods written as
          [[fresh]];calls='a.B#c()'             | 2 | `calls` takes methods written as
          [[fresh]];calls=[]                    | 1 | [[fresh]] needs `calls`
          [[retry]];off='n=0'                   | 1 | needs `annotations` or `calls` or `overrides`
          [[role]];types='a.B'                  | 1 | [[role]] needs `is`
          [[key]];calls='a.B#c';argument='0'    | 3 | `argument` takes a number
          [[key]];calls='a.B#c';argument=-2     | 3 | `argument` takes a number
          [[key]];calls='a.B#c';token='yes'     | 3 | `token` takes true or false
          [[header-name]];names=' '             | 2 | `names` takes text in quotes
          [[payment]];calls='a.B#pay*'          | 1 | name each method in `a.B#pay*`
          """)
  void namesTheLineAndTheMistake(String lines, int line, String mistake) {
    assertThatThrownBy(() -> read(lines.replace(';', '\n')))
        .isInstanceOf(CatalogueException.class)
        .hasMessageStartingWith("own.toml:" + line + ": ")
        .hasMessageContaining(mistake);
  }
}
