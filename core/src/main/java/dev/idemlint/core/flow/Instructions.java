package dev.idemlint.core.flow;

import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.ir.Block;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.library.Containers;
import dev.idemlint.core.library.Publishers;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.value.Closure;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Frame;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Executes single instructions of one frame. */
final class Instructions {
  private final Machine machine;
  private final Interpreter interpreter;
  private final Frame frame;

  Instructions(Machine machine, Interpreter interpreter, Frame frame) {
    this.machine = machine;
    this.interpreter = interpreter;
    this.frame = frame;
  }

  Value read(@Nullable Value[] locals, int variable) {
    Value value = variable == Instruction.NONE ? null : locals[variable];
    return value != null ? value : machine.unknown(Types.UNKNOWN);
  }

  void execute(Instruction instruction, Block block, @Nullable Value[] locals) {
    Value result = evaluate(instruction, block, locals);
    if (instruction.result() != Instruction.NONE) {
      locals[instruction.result()] = result;
    }
  }

  private Value evaluate(Instruction instruction, Block block, @Nullable Value[] locals) {
    if (instruction instanceof Instruction.Copy copy) {
      return read(locals, copy.source());
    } else if (instruction instanceof Instruction.Load load) {
      return new Constant(
          load.value(), List.of(), load.value() instanceof Boolean ? machine.now() : null);
    } else if (instruction instanceof Instruction.Call call) {
      return call(call, locals);
    } else if (instruction instanceof Instruction.ReadField field) {
      machine.moveTo(frame, field.place());
      boolean counts = machine.codebase().increments(block, field);
      return interpreter.fields().read(optional(locals, field.object()), field.field(), counts);
    } else if (instruction instanceof Instruction.WriteField field) {
      machine.moveTo(frame, field.place());
      interpreter
          .fields()
          .write(optional(locals, field.object()), field.field(), read(locals, field.value()));
      return Constant.NULL;
    } else if (instruction instanceof Instruction.Combine combine) {
      machine.moveTo(frame, combine.place());
      return interpreter
          .expressions()
          .combine(combine.operator(), read(locals, combine.operands()));
    } else if (instruction instanceof Instruction.InstanceOf test) {
      return interpreter.expressions().instanceOf(read(locals, test.operand()), test.type());
    } else if (instruction instanceof Instruction.New creation) {
      machine.moveTo(frame, creation.place());
      return machine.memory().allocate(Origin.OBJECT, creation.type(), "", List.of());
    } else if (instruction instanceof Instruction.Lambda lambda) {
      return closure(lambda, locals);
    }
    return element(instruction, block, locals);
  }

  private Value element(Instruction instruction, Block block, @Nullable Value[] locals) {
    Containers containers = interpreter.library().containers();
    if (instruction instanceof Instruction.ReadElement element) {
      machine.moveTo(frame, element.place());
      Value array = read(locals, element.array());
      return machine.codebase().increments(block, element)
          ? interpreter.fields().counter(array, "the counter", "int")
          : containers.get(array, read(locals, element.index()));
    }
    Instruction.WriteElement element = (Instruction.WriteElement) instruction;
    return containers.set(
        read(locals, element.array()),
        read(locals, element.index()),
        read(locals, element.value()));
  }

  private Value call(Instruction.Call call, @Nullable Value[] locals) {
    machine.moveTo(frame, call.place());
    Value receiver = optional(locals, call.receiver());
    List<Value> arguments = read(locals, call.arguments());
    MethodRef method = typed(call, receiver);
    boolean constructs = method.name().equals(MethodDef.CONSTRUCTOR);
    if (!constructs || machine.classOf(method.owner()) != null) {
      return interpreter.calls().call(method, call.exact(), receiver, arguments);
    }
    // A library's constructor gives the object, as a factory does. As a `super` call it is nothing.
    if (receiver != null && receiver.type().equals(method.owner())) {
      Value made = interpreter.library().call(method, null, arguments);
      for (int i = 0; i < locals.length; i++) {
        locals[i] = locals[i] == receiver ? made : locals[i];
      }
    }
    return Constant.NULL;
  }

  private MethodRef typed(Instruction.Call call, @Nullable Value receiver) {
    MethodRef method = call.method();
    if (receiver == null
        || !method.owner().equals(Types.UNKNOWN)
        || Publishers.isPublisher(receiver)
        || machine.hasRole(receiver.type(), Role.PUBLISHER)
        || (machine.classOf(receiver.type()) != null)) {
      return method;
    }
    String owner = machine.codebase().operators(frame.method()).ownerOf(call);
    return owner == null
        ? method
        : new MethodRef(owner, method.name(), method.parameterTypes(), owner);
  }

  private Value closure(Instruction.Lambda lambda, @Nullable Value[] locals) {
    machine.moveTo(frame, lambda.place());
    Closure closure =
        new Closure(lambda.body(), read(locals, lambda.operands()), lambda.type(), machine.now());
    if (interpreter.reach().isRelevant(lambda.body())) {
      machine.recording().leftToRun().add(closure);
      machine.noteActivity();
    }
    return closure;
  }

  private @Nullable Value optional(@Nullable Value[] locals, int variable) {
    return variable == Instruction.NONE ? null : read(locals, variable);
  }

  private List<Value> read(@Nullable Value[] locals, List<Integer> variables) {
    List<Value> values = new ArrayList<>(variables.size());
    for (int variable : variables) {
      values.add(read(locals, variable));
    }
    return values;
  }
}
