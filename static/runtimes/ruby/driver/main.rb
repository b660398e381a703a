# Runs program.rb as `ruby program.rb` would. The adapter saves the memory after this file, and calls `Driver.run`.
module Driver
  class << self
    def run
      Host.connect
      hide
      source = File.read(Script::NAME)
      value = execute_and_shut_down(source)
      report(value, source)
    end

    private

    def hide
      Object.send(:remove_const, :Driver)
      # It would not hold the program's variables.
      Object.send(:remove_const, :TOPLEVEL_BINDING)
      Object.autoload(:TOPLEVEL_BINDING, "TOPLEVEL_BINDING")
    end

    def execute_and_shut_down(source)
      value = execute(source)
    rescue Exception => error
      note(error)
      # From inside the `rescue`, the hooks see the error in `$!`.
      shut_down
      nil
    else
      shut_down
      value
    end

    def shut_down
      Shutdown.run do |hook, *arguments|
        hook.call(*arguments)
      rescue Exception => error
        note(error)
      end
    end

    def note(error)
      @error ||= error unless SystemExit === error
    end

    def execute(source)
      compiled = Script.compile(source)
      examine(source, compiled)
      TracePoint.trace(:script_compiled) { |point| examine(point.eval_script || "END", point.instruction_sequence) }
      compiled.eval
    end

    def examine(source, compiled)
      Shutdown.watch_end_blocks if source.b.include?("END")
      Chance.examine(source.b, compiled)
    end

    def report(value, source)
      if @error
        Host.unsupported("an error message on a changed $stderr") unless STDERR.equal?($stderr)
        Host.tell("error", Failure.describe(@error, source))
      elsif (Integer === value || Float === value) && Host.wants_value?
        Host.tell("value", value.inspect)
      end
      Host.tell("done")
    end
  end

  Dir.chdir("/home")
  ENV.clear
  $0 = Script::NAME
end
