package dev.idemlint.core.engine;

import dev.idemlint.core.program.Codebase;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Does independent jobs on all cores. Each thread has a codebase, whose look-ups it alone fills.
 */
final class Crew {
  private final List<Codebase> codebases = new ArrayList<>();
  private final int threads;

  /** Takes the calling thread's codebase, and how many threads may work, that one included. */
  Crew(Codebase own, int threads) {
    codebases.add(own);
    this.threads = threads;
  }

  /** The results, in the order of the jobs. */
  <J, R> List<R> run(List<J> jobs, BiFunction<J, Codebase, R> work) {
    AtomicReferenceArray<R> results = new AtomicReferenceArray<>(jobs.size());
    AtomicInteger next = new AtomicInteger();
    Consumer<Codebase> worker =
        codebase -> {
          try {
            for (int i = next.getAndIncrement(); i < jobs.size(); i = next.getAndIncrement()) {
              results.set(i, work.apply(jobs.get(i), codebase));
            }
          } finally {
            // After a failure, the others start nothing new.
            next.set(jobs.size());
          }
        };
    List<DeepThread<?>> others = new ArrayList<>();
    for (int i = 1; i < Math.min(threads, jobs.size()); i++) {
      Codebase codebase = codebase(i);
      others.add(new DeepThread<>(Executors.callable(() -> worker.accept(codebase))));
    }
    worker.accept(codebase(0));
    others.forEach(DeepThread::result);
    return IntStream.range(0, jobs.size()).mapToObj(results::get).toList();
  }

  private Codebase codebase(int thread) {
    if (thread == codebases.size()) {
      Codebase first = codebases.get(0);
      codebases.add(new Codebase(first.program(), first.catalogue(), first.settings()));
    }
    return codebases.get(thread);
  }
}
