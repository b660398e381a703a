module Driver
  # The adapter sees random seeds and the time of day being fetched. These are the other things that vary.
  module Chance
    # A global variable has no hook for reading, and Hash itself calls `hash`, so the bytecode is searched instead.
    IN_SOURCE = /\$\$|hash/
    IN_BYTECODE = /getglobal +:\$\$|mid:hash,|putobject +:hash\b/

    def self.examine(source, compiled)
      Host.tell("chance") if source.match?(IN_SOURCE) && compiled.disasm.b.match?(IN_BYTECODE)
    end

    %i[clock_gettime times pid].each do |name|
      Patch.function(Process, name) do |original, *arguments|
        Host.tell("chance")
        original.call(*arguments)
      end
    end
  end
end
