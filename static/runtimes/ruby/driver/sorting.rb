module Driver
  # On Linux, Ruby sorts with glibc's merge sort, and golfers rely on its keeping ties in order. ruby.wasm's does not.
  module Sorting
    SORT = Array.instance_method(:sort)
    SORT_BY = Enumerable.instance_method(:sort_by)

    class << self
      # Makes the comparisons that glibc makes, in the same order.
      #: [T] (Array[T]) ?{ (T, T) -> Numeric? } -> Array[T]
      def merge_sort(items, &compare)
        return items if items.size < 2
        left = merge_sort(items.take(items.size / 2), &compare)
        right = merge_sort(items.drop(items.size / 2), &compare)
        merged = []
        merged << (after?(left[0], right[0], &compare) ? right : left).shift until left.empty? || right.empty?
        merged + left + right
      end

      #: [T] (Array[T], Array[Object]) -> Array[T]
      def sort_by_keys(items, keys)
        ranks = ranks_of(keys)
        SORT_BY.bind_call(0...items.size) { |index| ranks[index] }.map { |index| items[index] }
      end

      #: (Array[Object]) -> bool
      def ties_may_differ?(items) = [Integer, String, Symbol].none? { |kind| items.all?(kind) }

      private

      #: [T] (T, T) ?{ (T, T) -> Numeric? } -> bool
      def after?(first, second)
        order = block_given? ? yield(first, second) : first <=> second
        # Ruby words the failure.
        SORT.bind_call([first, second]) { nil } if order.nil?
        order > 0
      end

      # Keys that are all floats or all fixnums get Ruby's own quicksort, on any system. Fixnums are narrower here.
      #: (Array[Object]) -> Array[Object]
      def ranks_of(keys)
        return keys if keys.all?(Float)
        are_fixnums = keys.all?(Integer) && keys.all?(Sizes::FIXNUMS)
        return keys.map(&SORT.bind_call(keys.uniq).each_with_index.to_h) if are_fixnums
        # Keys that cannot be compared fail here, where the message names their own classes.
        keys.min
        keys.each_with_index.to_a
      end
    end

    { Array => %i[sort sort!], Enumerable => %i[sort] }.each do |owner, names|
      names.each do |name|
        owner.define_method(name) do |&compare|
          items = [*to_a]
          needs_merge = compare || Sorting.ties_may_differ?(items)
          sorted = needs_merge ? Sorting.merge_sort(items, &compare) : SORT.bind_call(items)
          name == :sort! ? replace(sorted) : sorted
        end
      end
    end

    Enumerable.define_method(:sort_by) do |&key|
      next SORT_BY.bind_call(self) unless key
      items, keys = [], []
      each_entry do |item|
        items << item
        keys << key.yield(item)
      end
      Sorting.sort_by_keys(items, keys)
    end
  end
end
