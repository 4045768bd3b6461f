"""All that is done by hand for the heap, which cannot hold the whole game at once.

Code is in the heap for one of five spans:

- For good: what `game/launch.py` imports, directly or not.
- While people play together: the code of their pads.
- While a mode is open: the code of play, and the mode's `routes` module with all that it imports.
- For one screen's play: a part in `resident`, such as the bosses, that its route asks for, and
  whatever its opening steps import.
- Until the next route, or until a round is set up: all else.

To forget a module is only to take it out of `sys.modules`. The collector then frees it, unless an
object still needs its functions. To import it again while such an object lives puts it in the heap
twice. A route also empties the modules that it forgets, so their functions stop working. So an
object with methods can go from one screen to the next only if its module stays, and no other module
can keep state of its own. The build checks the first of these.

`heap` has the two things that the firmware's collector needs help with.
"""
