module Driver
  # The line to the adapter, whose end is report.js.
  module Host
    class << self
      def connect = @channel = File.open("/gridgolf-adapter", "r+b")

      def tell(kind, text = "") = @channel.syswrite("#{kind} #{text}")

      def wants_value? = @channel.sysread(1) == "y"

      # The adapter ends the run inside this call, where no `rescue` or `ensure` sees it.
      def stop(kind, text)
        flush(STDOUT)
        tell(kind, text)
      end

      def unsupported(what) = stop("unsupported", what)

      def flush(io)
        io.flush
      rescue IOError, SystemCallError
        # It is closed, or not open for writing.
      end
    end
  end
end
