module Driver
  # Replaces built-in methods.
  module Patch
    class << self
      # Replaces `owner.name`, and its private twin if it is a module function. The block is given the original first.
      #: (Module, Symbol) { (Method, *untyped) -> untyped } -> void
      def function(owner, name, &replacement)
        original = owner.method(name)
        body = proc { |*arguments, &block| replacement.call(original, *arguments, &block) }.ruby2_keywords
        owner.define_singleton_method(name, &body)
        return unless owner.private_method_defined?(name, false)
        owner.define_method(name, &body)
        owner.send(:private, name)
      end

      #: (Module, Array[Symbol], String) -> void
      def refuse(owner, names, what)
        names.each { |name| function(owner, name) { Host.unsupported(what) } }
      end
    end
  end
end
