entering-title = Enter your tree
entering-about = Pick the shape of the tree in your book: 3×4 means that the root has 3 children, and each of them has 4. Then type its leaves from the left.
entering-about-uneven = If your tree is uneven, pick a shape that is large enough, and press “No leaf” where it has none. Afterwards you can tap any node to change it.
entering-shape = Another shape: the children at each level
entering-bad-shape = write a number for each level, such as 3,2,2, for up to { $most } leaves
# Arguments: $typed, $leaves
entering-so-far = there are { $typed } values for { $leaves }
entering-first = { $side } first
entering-type-leaves = Type the leaves
entering-leaves = Leaves, from the left
entering-next-leaf = Next leaf
entering-no-leaf = No leaf
entering-done = Search it
