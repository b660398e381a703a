module Driver
  # What Ruby does as its process ends. ruby.wasm offers no way to ask for that, so the hooks are collected here.
  module Shutdown
    HOOKS = []
    FINALIZERS = {}.compare_by_identity
    END_CALL = "core#set_postexe"
    # As long as END_CALL, so that nothing else in the bytecode moves.
    OUR_END_CALL = "core#add_at_exit"

    class << self
      attr_accessor :trap

      # The block runs each hook.
      #: () { (Proc) -> void } -> void
      def run
        yield -> { @trap.call(0) } if @trap
        yield HOOKS.pop until HOOKS.empty?
        FINALIZERS.shift[1].each { |finalizer| finalize(finalizer) } until FINALIZERS.empty?
        Host.flush(STDOUT)
        ObjectSpace.each_object(IO) { |io| Host.flush(io) }
      end

      # `END {}` calls a method that cannot be replaced, so its name is changed in the bytecode.
      #: (RubyVM::InstructionSequence) -> RubyVM::InstructionSequence
      def collect_end_blocks(compiled)
        RubyVM::InstructionSequence.load_from_binary(compiled.to_binary.gsub(END_CALL, OUR_END_CALL))
      end

      private

      #: (Proc) -> void
      def finalize(finalizer)
        finalizer.call(0)
      rescue Exception
        # Ruby only warns.
      end
    end

    BasicObject.define_method(OUR_END_CALL) { |&hook| HOOKS.push(hook) && nil }
    BasicObject.send(:private, OUR_END_CALL)

    Patch.function(Kernel, :at_exit) do |original, &hook|
      hook ? HOOKS.push(hook).last : original.call
    end

    [Kernel, Signal].each do |owner|
      Patch.function(owner, :trap) do |original, signal, *command, &block|
        next original.call(signal, *command, &block) unless %w[0 EXIT SIGEXIT].include?(signal.to_s)
        handler = command.fetch(0, block)
        Host.unsupported("a trap that is not a block") unless Proc === handler
        previous, Shutdown.trap = Shutdown.trap, handler
        previous || "DEFAULT"
      end
    end

    # The object is kept to the end: Ruby does not promise to collect it sooner.
    Patch.function(ObjectSpace, :define_finalizer) do |original, object, *given, &block|
      result = original.call(object, *given, &block)
      (FINALIZERS[object] ||= []) << given.fetch(0, block)
      result
    end

    Patch.function(ObjectSpace, :undefine_finalizer) do |original, object|
      FINALIZERS.delete(object)
      original.call(object)
    end
  end
end
