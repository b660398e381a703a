module Driver
  # What Ruby does as its process ends. ruby.wasm offers no way to ask for that, so the hooks are collected here.
  module Shutdown
    HOOKS = []
    FINALIZERS = {}.compare_by_identity

    class << self
      attr_accessor :trap

      # The block runs each hook.
      def run
        yield @trap, 0 if @trap
        yield HOOKS.pop until HOOKS.empty?
        FINALIZERS.shift[1].each { |finalizer| finalize(finalizer) } until FINALIZERS.empty?
        Host.flush(STDOUT)
        ObjectSpace.each_object(IO) { |io| Host.flush(io) }
      end

      # `END {}` hands its block to a method that cannot be replaced. The block is the one Proc which that call makes.
      def watch_end_blocks
        @end_blocks ||= TracePoint.trace(:c_call, :c_return) do |point|
          next unless point.method_id == :"core#set_postexe"
          procs = ObjectSpace.each_object(Proc).to_a
          point.event == :c_call ? @procs = procs : HOOKS.concat(procs - @procs)
        end
      end

      private

      def finalize(finalizer)
        finalizer.call(0)
      rescue Exception
        # Ruby only warns.
      end
    end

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
