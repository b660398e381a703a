module Driver
  # The adapter sees random seeds and the time of day being fetched. These vary too.
  module Chance
    %i[clock_gettime times pid].each do |name|
      original = Process.method(name)
      Process.define_singleton_method(name) do |*arguments|
        Host.tell("chance")
        original.call(*arguments)
      end
    end
  end
end
