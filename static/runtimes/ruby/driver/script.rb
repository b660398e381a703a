module Driver
  # What the `ruby` command does with a file before it runs it: `__END__` and the `#!` line.
  module Script
    NAME = "program.rb"
    ISeq = RubyVM::InstructionSequence
    SWITCHES = /\A#!.*?ruby\S*((?: +-[anlpw]+)*) *\r?\z/

    # These exist only under -n and -p. Ruby is started with -n, so that there are real ones to put back.
    LINE_EDITORS = %i[sub gsub chop chomp].to_h { |name| [name, Kernel.instance_method(name)] }
    Kernel.remove_method(*LINE_EDITORS.keys)
    Kernel.singleton_class.remove_method(*LINE_EDITORS.keys)

    class << self
      #: (String) -> ISeq
      def compile(source)
        switches = switches_of(source)
        is_loop = switches.match?(/[np]/)
        code = open_data(source, is_loop)
        $VERBOSE = true if switches.include?("w")
        $\ = $/ if switches.include?("l")
        is_loop ? compile_loop(code, switches) : ISeq.compile_file_prism(NAME)
      end

      private

      #: (String) -> String
      def switches_of(source)
        return "" unless source.start_with?("#!")
        line = source.b[/.*/]
        line[SWITCHES, 1] or Host.unsupported("the line #{line}")
      end

      # Defines DATA, and gives the code that stands before it.
      #: (String, bool) -> String
      def open_data(source, is_loop)
        return source unless source.include?("__END__")
        # An `__END__` inside a string or a comment leaves the code before it unfinished.
        code, marker = split_at(source, /^__END__(\r?\n|\z)/) { |before| is_loop ? loop?(before) : compiles?(before) }
        return source unless code
        Object.const_set(:DATA, File.open(NAME).tap { |file| file.seek(code.bytesize + marker.bytesize) })
        code
      end

      #: (String, String) -> ISeq
      def compile_loop(code, switches)
        setup, body = split_setup(code)
        Host.unsupported("a BEGIN block that is not first under -n or -p") if body.match?(/\bBEGIN\s*\{/)
        # Fails with the syntax error.
        ISeq.compile_prism(code, NAME) unless loop?(code)
        LINE_EDITORS.each do |name, method|
          Kernel.define_method(name, method)
          Kernel.send(:module_function, name)
        end
        read = "while gets(chomp: #{switches.include?("l")});"
        split = "$F = $_.split;" if switches.include?("a")
        print = "print $_" if switches.include?("p")
        ISeq.compile_prism("#{setup};#{read}#{split}#{body}\n#{print}\nend", NAME, File.expand_path(NAME))
      end

      # BEGIN may not stand in a loop.
      #: (String) -> [String, String]
      def split_setup(code)
        return ["", code] unless code.match?(/\A.*\n\s*BEGIN\s*\{/)
        before, brace, body = split_at(code, /\}/) { |before| compiles?("#{before}\n}") }
        before ? [before + brace, body] : ["", code]
      end

      # Code that fits both kinds of bracket closes neither early.
      #: (String) -> boolish
      def loop?(code)
        setup, body = split_setup(code)
        compiles?("#{setup};while gets;#{body}\nend") && compiles?("#{setup};->{#{body}\n}")
      end

      # Like `partition`, at the first match for which the block accepts the text before it.
      #: (String, Regexp) { (String) -> boolish } -> [String, String, String]?
      def split_at(text, pattern)
        text.scan(pattern) do
          parts = [$`, $&, $']
          return parts if yield parts.first
        end
        nil
      end

      #: (String) -> boolish
      def compiles?(code)
        ISeq.compile_prism(code)
      rescue SyntaxError
        false
      end
    end
  end
end
