"""All that is done by hand for the heap, which cannot hold the whole game at once.

Code is in the heap for one of four spans:

- For good: what `game/launch.py` imports, directly or not.
- While a mode is open: what that mode's routes `require`. These are listed in `resident`.
- Until a round is set up: `routes`, the table of screens.
- For one screen: all else. `routes` imports it when the screen is asked for, and the `Loader`
  forgets it at the next route, or before a round is set up.

To forget a module is only to take it out of `sys.modules`. The collector then frees it, unless an
object still needs its functions. To import it again while such an object lives puts it in the heap
twice. A route also empties the modules that it forgets, so their functions stop working. So a class
whose objects go from one screen to the next belongs in `resident`, and no other module can keep
state of its own.

`heap` has the two things that the firmware's collector needs help with.
"""
