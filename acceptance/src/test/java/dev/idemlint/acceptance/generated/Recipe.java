package dev.idemlint.acceptance.generated;

import dev.idemlint.acceptance.generated.Block.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** The blocks of one program, outermost first, and the annotation on its entry method. */
record Recipe(int number, String entry, List<Block> blocks) {
  static Recipe draw(int number, Random random) {
    List<List<Block>> slots = new ArrayList<>();
    // One program in ten sends a constant. It gets no source or memory that could replace it.
    boolean constant = random.nextInt(10) == 0;
    slots.addAll(Collections.nCopies(constant ? 0 : 1 + random.nextInt(2), ValueBlocks.SOURCES));
    slots.addAll(Collections.nCopies(constant ? 0 : random.nextInt(3), ValueBlocks.MEMORIES));
    slots.addAll(Collections.nCopies(random.nextInt(5), ValueBlocks.CARRIERS));
    slots.addAll(Collections.nCopies(random.nextInt(3), RepeatBlocks.SCOPES));
    // Every other program has a database, and one in three of those reacts to failures by itself.
    boolean stores = !constant && number % 2 == 1;
    if (stores) {
      slots.addAll(Collections.nCopies(random.nextInt(3), StorageBlocks.STORES));
      slots.addAll(Collections.nCopies(random.nextInt(2), StorageBlocks.CLAIMS));
      slots.addAll(Collections.nCopies(random.nextInt(2), StorageBlocks.TRANSACTIONS));
    }
    boolean reacts = stores && random.nextInt(3) == 0;
    Collections.shuffle(slots, random);
    if (!reacts && random.nextInt(4) > 0) {
      int at = slots.size() - random.nextInt(1 + slots.size() / 2);
      slots.add(at, List.of(ValueBlocks.SET_KEY));
      if (!constant && random.nextInt(3) == 0) {
        slots.add(at + 1 + random.nextInt(slots.size() - at), ValueBlocks.COPIES);
      }
    }
    slots.add(reacts ? FailureBlocks.SENDS : ValueBlocks.SENDS);

    List<Block> blocks = new ArrayList<>(constant ? List.of(ValueBlocks.CONSTANT) : List.of());
    Value value = Value.TEXT;
    for (List<Block> slot : slots) {
      // Concurrent attempts race for a memory, which a rehearsal on one thread cannot show.
      if (slot.equals(ValueBlocks.MEMORIES) && blocks.contains(RepeatBlocks.HEDGE)) {
        continue;
      }
      if (value == Value.SUPPLIER && fitting(slot, value, constant).isEmpty()) {
        blocks.add(ValueBlocks.SUPPLY);
        value = Value.TEXT;
      }
      List<Block> fitting = new ArrayList<>(fitting(slot, value, constant));
      if (stores) {
        // A transaction belongs to its thread, and a rehearsal has only one.
        fitting.removeAll(List.of(RepeatBlocks.HEDGE, RepeatBlocks.ONE_FORK));
      }
      if (!fitting.isEmpty()) {
        Block block = fitting.get(random.nextInt(fitting.size()));
        blocks.add(block);
        value = block.after(value);
      }
    }
    List<String> entries = stores ? StorageBlocks.ENTRIES : RepeatBlocks.ENTRIES;
    return new Recipe(number, entries.get(random.nextInt(entries.size())), blocks);
  }

  /** A constant is only moved about: what it means beside a branch or an attempt number is open. */
  private static List<Block> fitting(List<Block> slot, Value value, boolean constant) {
    return slot.stream()
        .filter(block -> block.takes(value))
        .filter(block -> !constant || block.from() != Value.TEXT || block.to() != Value.TEXT)
        .toList();
  }

  String className() {
    return "Shop" + number;
  }

  int choices() {
    return (int) blocks.stream().filter(Block::branches).count();
  }

  @Override
  public String toString() {
    return className()
        + " "
        + entry.replaceAll("@[a-z.]+", "@")
        + blocks.stream().map(Block::name).toList();
  }
}
