package dev.idemlint.core.settings;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** Reads a YAML file's documents as flat keys. No object is ever made from a tag. */
final class YamlText {
  private static final int DEEPEST = 64;
  private static final int MOST_ALIASES = 1000;

  /** Aliases can multiply a small file, so this limits what it spells out. */
  private static final int MOST_LETTERS = 16_000_000;

  /** What Maven or Gradle replaces when it copies resources, and which is no YAML before that. */
  private static final Pattern BUILD_TOKEN = Pattern.compile("(?<=[\\s\\[,])@([\\w.-]++)@");

  private static final String MERGE = "<<";

  private long letters;

  private YamlText() {}

  static List<Map<String, String>> read(String written) throws UnreadableSettingsException {
    String text = BUILD_TOKEN.matcher(written).replaceAll("\\${$1}");
    LoadSettings settings =
        LoadSettings.builder()
            .setMaxAliasesForCollections(MOST_ALIASES)
            .setBufferSize(text.length() + 1)
            .build();
    YamlText reader = new YamlText();
    List<Map<String, String>> documents = new ArrayList<>();
    try {
      refuseDeepNesting(new Parse(settings).parseString(text));
      for (Node document : new Compose(settings).composeAllFromString(text)) {
        Map<String, String> values = new LinkedHashMap<>();
        reader.flatten("", document, 0, values);
        documents.add(values);
      }
    } catch (MarkedYamlEngineException e) {
      String line = e.getProblemMark().map(mark -> " in line " + (mark.getLine() + 1)).orElse("");
      throw new UnreadableSettingsException("it is not valid YAML" + line + ": " + e.getProblem());
    } catch (YamlEngineException | IllegalArgumentException e) {
      throw new UnreadableSettingsException("it is not valid YAML: " + e.getMessage());
    }
    return documents;
  }

  /** The composer recurses, and the parser does not. */
  private static void refuseDeepNesting(Iterable<Event> events) throws UnreadableSettingsException {
    int depth = 0;
    for (Event event : events) {
      depth += event instanceof CollectionStartEvent ? 1 : 0;
      depth -= event instanceof CollectionEndEvent ? 1 : 0;
      refuseDepth(depth);
    }
  }

  private static void refuseDepth(int depth) throws UnreadableSettingsException {
    if (depth > DEEPEST) {
      throw new UnreadableSettingsException("it nests deeper than " + DEEPEST + " levels");
    }
  }

  private void flatten(String key, Node node, int depth, Map<String, String> values)
      throws UnreadableSettingsException {
    refuseDepth(depth);
    count(key);
    if (node instanceof ScalarNode scalar) {
      values.put(key, count(scalar.getValue()).strip());
    } else if (node instanceof MappingNode mapping) {
      flattenMapping(key, mapping, depth, values);
    } else if (node instanceof SequenceNode sequence) {
      List<String> items = new ArrayList<>();
      for (int i = 0; i < sequence.getValue().size(); i++) {
        if (sequence.getValue().get(i) instanceof ScalarNode item) {
          items.add(count(item.getValue()).strip());
        } else {
          flatten(key + "." + i, sequence.getValue().get(i), depth + 1, values);
        }
      }
      values.put(key, String.join(",", items));
    }
  }

  private void flattenMapping(
      String key, MappingNode mapping, int depth, Map<String, String> values)
      throws UnreadableSettingsException {
    // A mapping's own keys win over those that it merges in, wherever they stand.
    for (NodeTuple entry : mapping.getValue()) {
      if (entry.getKeyNode() instanceof ScalarNode name && name.getValue().equals(MERGE)) {
        List<Node> merged =
            entry.getValueNode() instanceof SequenceNode several
                ? several.getValue()
                : List.of(entry.getValueNode());
        for (int i = merged.size() - 1; i >= 0; i--) {
          flatten(key, merged.get(i), depth + 1, values);
        }
      }
    }
    for (NodeTuple entry : mapping.getValue()) {
      if (entry.getKeyNode() instanceof ScalarNode name && !name.getValue().equals(MERGE)) {
        String inner = key.isEmpty() ? name.getValue() : key + "." + name.getValue();
        flatten(inner, entry.getValueNode(), depth + 1, values);
      }
    }
  }

  private String count(String text) throws UnreadableSettingsException {
    letters += text.length() + 16;
    if (letters > MOST_LETTERS) {
      throw new UnreadableSettingsException("its keys and aliases spell out more than 16 MB");
    }
    return text;
  }
}
